use crate::{assert_reads, finished, shows};

#[test]
fn the_two_miss_by_40_px_on_opposite_sides() {
    let euler = finished("dt-euler", "");
    for (name, value) in [("explicit", 120.0), ("exact", 160.0), ("semiImplicit", 200.0)] {
        assert_reads(&euler, name, value, 0.0);
    }
    assert!(shows(&euler, "−40 px") && shows(&euler, "+40 px") && !shows(&euler, "zoom"));
    assert_eq!(
        euler.report().tables[1].rows,
        [
            ["4", "1", "−40", "+40"],
            ["30", "1", "−5.33", "+5.33"],
            ["60", "1", "−2.67", "+2.67"],
            ["144", "1", "−1.11", "+1.11"]
        ]
    );
}

#[test]
fn each_error_stands_beside_the_time_at_which_it_was_taken() {
    // 14 steps of 1/144 s, and ½ × 2000 × 1/144 × 14/144 = 0.675.
    let errors = finished("dt-euler", "fps=144 seconds=0.1 acceleration=2000").report().tables.remove(1);
    assert_eq!(
        errors.rows,
        [["144", "0.097", "−0.68", "+0.68"], ["30", "0.1", "−3.33", "+3.33"], ["60", "0.1", "−1.67", "+1.67"]]
    );
}

#[test]
fn the_trace_matches_the_one_worked_by_hand() {
    let trace = finished("dt-euler", "acceleration=300 fps=10 seconds=0.3").report().tables.remove(0);
    assert_eq!(
        trace.rows[1..],
        [["0.1", "30", "0", "3", "1.5"], ["0.2", "60", "3", "9", "6"], ["0.3", "90", "9", "18", "13.5"]]
    );
}

#[test]
fn a_gap_too_small_to_see_is_magnified() {
    assert!(shows(&finished("dt-euler", "fps=144"), "× zoom"));
}

#[test]
fn one_step_is_described_in_the_singular() {
    assert!(finished("dt-euler", "fps=1").report().description.starts_with("After 1 step, "));
}

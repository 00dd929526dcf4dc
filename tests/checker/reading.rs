//! What reading derives.

use dtlab::checker::*;
use dtlab::script::parse;

use crate::checked;

#[test]
fn each_write_has_a_clock_a_frequency_and_an_order() {
    let code = "void Update() {
        x += speed * Time.deltaTime;
        if (Input.GetKey(KeyCode.A)) v *= 0.9f;
        if (Input.GetKeyDown(KeyCode.B)) y += 3f;
        wait -= Time.deltaTime;
        if (wait < 0f) { wait = 1f; z += 2f; }
        pos = home; pos += offset;
    }
    void FixedUpdate() { w += 1f; }";
    let steps = dump_steps(&[parse(code, Language::CSharp, 0).unwrap()], &Options::default());
    assert_eq!(
        steps[0].lines().collect::<Vec<_>>(),
        [
            "2: x Amount Frame Always order 1",
            "3: v Share Frame Held order 0",
            "4: y Amount Frame Once(Press) by line 4 order 0",
            "5: wait Amount Frame Always order 1",
            "6: z Amount Frame Once(Ended) by line 6 order 0",
            "9: w Amount Tick Always order 0",
        ]
    );
}

#[test]
fn a_repair_is_safe_only_where_the_engine_gives_dt_and_the_type_is_declared() {
    let is_safe = |code: &str| checked(code).findings[0].repair.as_ref().map(|repair| repair.is_safe);
    assert_eq!(is_safe("class A : MonoBehaviour { float x; void Update() { x += 0.5f; } }"), Some(true));
    assert_eq!(is_safe("function update(dt) { x += 0.5; }"), Some(false));
    assert_eq!(is_safe("#include <raylib.h>\nvoid Update(float dt) { v *= 0.9f; }"), None);
}

#[test]
fn a_finding_names_the_line_that_works_out_its_amount() {
    let report = checked("function update(dt) {\n  const step = speed * 2;\n  x += step;\n}");
    assert_eq!((report.findings[0].line, &report.findings[0].related[..]), (3, &[2][..]));
}

#[test]
fn steps_that_are_too_long_for_the_codes_own_constants_are_a_fault() {
    // At 30 fps each frame multiplies v by −2, and at 144 by 0.375.
    assert_eq!(checked("let v = 300;\nv -= v * 90 * dt;").verdict, Verdict::Dependent);
}

#[test]
fn a_finding_names_the_line_that_hands_its_amount_to_a_helper() {
    let code = "function fill(amount) { x += amount; }\nfunction update(dt) {\n  fill(speed);\n}";
    assert_eq!(checked(code).findings[0].related, [3]);
}

#[test]
fn a_silenced_line_is_sound_and_is_not_repaired() {
    assert_eq!(checked("x += 5; // dtlab: ignore").verdict, Verdict::Independent);
    assert_eq!(checked("x += 5; // dtlab: ignore\ny += 1;").fix.unwrap(), "x += 5; // dtlab: ignore\ny += 60 * dt;");
}

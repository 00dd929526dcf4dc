//! The tolerant parser.

use dtlab::script::Language::*;
use dtlab::script::parse;

#[test]
fn ordinary_constructs_are_read() {
    let cases = [
        (
            C,
            "class A { public: A(int n); ~A(); };\nA::A(int n) : m{n}, k(1'000) { if (auto* p = find<B>(n)) p->f >>= 1; }",
        ),
        (
            CSharp,
            "class A<T> where T : B { int N { get => n; set { n = value; } } void I.F() { using (var a = new B { C = 1 }) a?.F($\"{d[\"k\"]}\"); } }",
        ),
        (GdScript, "func f():\n\t.f()\n\t%Name.play()\n\t$A/B.x += 1\n\tmatch k:\n\t\t1, 2: g()\n\t\t_: pass"),
        (JavaScript, "class A { #n = 0; g({ a, b }, ...c): void { return /[\"']/.test(`${a}`); } }"),
        (Lua, "local t = { [1] = 2, s = [[a\nb]] }\nrequire \"m\"\nrepeat t.n = #t until t.n > 1"),
        (Python, "match k:\n    case 1 | 2:\n        a = [i for i in b[1:] if i]\nf = lambda x, y: x not in y"),
        (
            Rust,
            "#[derive(Clone)]\nstruct A { pub v: Vec<(f32, u8)> }\nfn f<'a>(a: &'a A) { let Some(b) = a.v.get(0) else { return }; 'o: loop { break 'o; } }",
        ),
    ];
    for (language, code) in cases {
        assert_eq!(parse(code, language, 0).unwrap().unreadable(), [], "{code}");
    }
}

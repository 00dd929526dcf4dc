//! The tolerant parser.

use dtlab::script::Language::*;
use dtlab::script::parse;
use dtlab::script::tree::{Act, Expr, Form};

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

/// Nothing in each is lost: the statement `x += 1` that follows the construct is found, in the function named `f`.
#[test]
fn rarer_constructs_are_read() {
    let cases = [
        (C, "template <class T> void A<T>::f() { delete[] p; g(std::forward<T>(a)...); x += 1; }"),
        (C, "auto A::f() -> void { p = (T **)malloc(n * sizeof(T *) + sizeof b); (*n)--; x += 1; }"),
        (C, "class A { uint8 b : 1; enum : int { K }; void f() { Hit(OUT h, (char) *p, B\n{ 1 }); x += 1; } };"),
        (C, "enum K f(enum K k) { enum K j = k; auto& [a, b] = p; switch (k) { int n; case 0: break; } x += 1; }"),
        (JavaScript, "function f(): A[\"k\"] | null {\n  g(() => {})\n  const a = 1\n  x += 1\n}"),
        (CSharp, "class @A { void f(E @event) { if (@event is K k) s = @\"\"\"a\"\": \\\"; x += 1; } }"),
        (CSharp, "class A { private float\na,\nb; public (int x, int y) f() { c = c with { A = 0 }; x += 1; } }"),
        (CSharp, "class A { void I<T>.f() { p = (float*)g(typeof(B?)); x += 1; } }"),
        (GdScript, "@abstract func g()\nfunc f(a).(a):\n\ts = \"a\nb\"\n\tawait %T.timeout\n\tx += 1"),
        (JavaScript, "module A.B { export class C { f() { x += 1; } } }\ndeclare global { var g: number; }"),
        (JavaScript, "export default { k: void 0, f() { s = `${a(`}${b}`)} {`; x += 1; } };"),
        (JavaScript, "module.exports = class A extends B { f(a): a is B.C[] { b = <B> a; x += 1; } }"),
        (JavaScript, "g = async (): Promise<void> => {};\nconst f = <T extends U>() => { x += 1; };"),
        (Lua, "function g(...) return ... end\nfunction f() s = [=[ ]] ]=] x += 1 end"),
        (Rust, "fn f() { a = pair\n    .0\n    .sqrt(); x += 1; }"),
        (Python, "def f():\n    print \"a\", b\n    x += 1"),
        (Rust, "extern crate a;\nstruct A { end: f32 }\nfn f() { g((#[cfg(a)] b, r#box.0.1, c.0 .0)); x += 1; }"),
    ];
    for (language, code) in cases {
        let script = parse(code, language, 0).unwrap();
        assert_eq!(script.unreadable(), [], "{code}");
        let last = script.functions.iter().find(|it| it.name == "f").and_then(|it| it.body.last());
        assert!(last.is_some_and(|it| script.text(it.span).starts_with("x += 1")), "{code}");
    }
}

#[test]
fn a_statement_is_on_its_own_line() {
    let cases = [
        (GdScript, "\n@warning_ignore(\"narrowing_conversion\")\nx += 1"),
        (CSharp, "[Range(0, 1)]\n[SerializeField]\nfloat x = 1;"),
        (C, "namespace game {\n\nfloat x = 1;\n}"),
    ];
    for (language, code) in cases {
        assert_eq!(parse(code, language, 0).unwrap().top[0].span.line(), 3, "{code}");
    }
}

#[test]
fn what_a_pointer_leads_to_is_no_cast() {
    let script = parse("(*p) - 1;", C, 0).unwrap();
    assert!(matches!(script.top[0].act, Act::Evaluate(Expr { form: Form::Binary(..), .. })));
}

#[test]
fn a_complex_number_is_refused_by_name() {
    let fault = crate::languages::result(Python, "x = abs(2j)").unwrap_err();
    assert!(fault.message.contains("a complex number"), "{}", fault.message);
}

// Seeded random expressions in each language, with as few brackets as chance gives, so that precedence is tested too.

/** In a form, F stands for a fraction, I for an integer, B for a boolean, and N for a small integer that is not 0. */
type Forms = Record<"F" | "I" | "B", string[]>;

const FRACTIONS = ["F + F", "F - F", "F * F", "F / 0.7", "(F)", "(F)", "(-(F))"];
const INTEGERS = ["I + I", "I - I", "I * N", "I % N", "(I)", "(-(I))"];
const TESTS = ["F < F", "I >= I", "I == I"];
const C_TESTS = [...TESTS, "B && B", "B || B", "!(B)", "(B)"];
const WORD_TESTS = [...TESTS, "B and B", "B or B", "not (B)", "(B)"];
const MIXED = [...FRACTIONS, "F * I", "I - F"];
const BITS = ["(I & I)", "(I | I ^ I)", "(I >> 1)"];
const calls = (prefix: string, ones: string, twos: string): string[] => [
  ...ones.split(" ").map((name) => `${prefix}${name}(F)`),
  ...twos.split(" ").map((name) => `${prefix}${name}(F, F)`),
];

const FORMS: Record<string, Forms> = {
  javascript: {
    F: [
      ...MIXED,
      "I / N",
      "F % 0.7",
      "(F) ** 2",
      "(B ? F : I)",
      "(B) * F",
      "(I || F)",
      ...calls("Math.", "round floor ceil trunc sign abs atan cbrt", "min max hypot"),
    ],
    I: [...INTEGERS, ...BITS, "(F | 0)", "(~(F))", "(F << 2)"],
    B: [...C_TESTS, "I !== I"],
  },
  python: {
    F: [
      ...MIXED,
      "I / N",
      "F % 0.7",
      "F // 0.7",
      "F % -0.7",
      "-(F) ** 2",
      "(F if B else I)",
      "(B) * F",
      "(I or F)",
      "abs(F)",
      ...calls("math.", "atan tanh fabs", "hypot"),
      "max(F, F)",
    ],
    I: [...INTEGERS, ...BITS, "I // N", "I // -N", "round(F)", "int(F)", "math.floor(F)", "N ** 2", "min(I, I)"],
    B: [...WORD_TESTS, "F < F <= F", "not I"],
  },
  lua: {
    F: [
      ...MIXED,
      "I / N",
      "F % 0.7",
      "F // 0.7",
      "F % -0.7",
      "(-(F) ^ 2)",
      "((B) and F or I)",
      "math.fmod(F, 0.7)",
      ...calls("math.", "abs atan", "min max"),
    ],
    I: [...INTEGERS, "I // N", "I // -N", "math.floor(F)", "math.ceil(F)", "((I) & (I))", "((I) ~ (I))"],
    B: [...WORD_TESTS, "I ~= I"],
  },
  c: {
    F: [
      ...MIXED,
      "(double)(I) / N",
      "I / N * F",
      "(B ? I : 0.5) / N",
      "(B) * F",
      "fmod(F, 0.7)",
      ...calls("", "round floor trunc fabs atan", "fmin fmax hypot"),
    ],
    I: [...INTEGERS, ...BITS, "I / N", "(int)(F)", "(I < I)", "(!(I))", "abs(I)"],
    B: [...C_TESTS, "I"],
  },
  csharp: {
    F: [
      ...MIXED,
      "(double)(I) / N",
      "I / N * F",
      "(B ? I : 0.5) / N",
      "F % 0.7",
      ...calls("Math.", "Round Floor Ceiling Truncate Abs Atan", "Min Max"),
    ],
    I: [...INTEGERS, ...BITS, "I / N", "(int)(F)", "Math.Sign(F)", "Math.Max(I, I)"],
    B: C_TESTS,
  },
  gdscript: {
    F: [
      ...MIXED,
      "float(I) / N",
      "I / N * F",
      "(F if B else F)",
      "fmod(F, 0.7)",
      "fposmod(F, 0.7)",
      "move_toward(F, F, 0.7)",
      "lerp(F, F, 0.3)",
      ...calls("", "round floor abs atan", "min max"),
    ],
    I: [...INTEGERS, "I / N", "int(F)"],
    B: [...WORD_TESTS, "B && B"],
  },
  rust: {
    F: [
      ...FRACTIONS,
      "((I) as f64)",
      "F % 0.7",
      "(if B { F } else { F })",
      "f64::powi(F, 2)",
      "f64::rem_euclid(F, 0.7)",
      "(x + F).clamp(-1.0, 2.0)",
      ...calls("f64::", "round floor fract abs atan", "min max hypot"),
    ],
    I: [...INTEGERS, ...BITS, "I / N", "((F) as i32)", "((B) as i32)"],
    B: C_TESTS,
  },
};

const LEAVES = {
  F: ["x", "v", "dt", "0.5", "2.5", "1.25", "7.0"],
  I: ["0", "1", "2", "7", "12"],
  B: ["on"],
  N: ["2", "3", "5"],
};

/** `count` statements that each set x. */
export function statements(language: string, count: number, seed: number): string[] {
  let state = seed;
  const pick = (choices: string[]): string => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length] as string;
  };
  const grow = (kind: keyof typeof LEAVES, depth: number): string =>
    kind === "N" || depth === 0
      ? pick(LEAVES[kind])
      : pick((FORMS[language] as Forms)[kind]).replace(/\b[FIBN]\b/g, (part) => grow(part as keyof Forms, depth - 1));
  const ending = ["c", "csharp", "rust"].includes(language) ? ";" : "";
  return Array.from({ length: count }, () => `x = ${grow("F", 3)}${ending}\n`);
}

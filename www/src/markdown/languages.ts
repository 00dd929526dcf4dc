/** The languages that a listing may have a tab for, by their names in a fence. */
export const LANGUAGES: Map<string, string> = new Map([
  ["cpp", "C++"],
  ["csharp", "C#"],
  ["gdscript", "GDScript"],
  ["javascript", "JavaScript"],
  ["lua", "Lua"],
  ["python", "Python"],
  ["rust", "Rust"],
]);

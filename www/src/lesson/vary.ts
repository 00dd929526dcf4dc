/** The clauses of `vary` in order of their names, so that the order of writing changes nobody's numbers. */
export function inOrder(vary: string): string {
  const nameIn = (clause: string): string => (clause.split(/[:=]/)[0] as string).trim().toLowerCase();
  const clauses = vary.split(/[;\n]/).filter((clause) => clause.trim());
  return clauses.sort((a, b) => Number(nameIn(a) > nameIn(b)) - Number(nameIn(a) < nameIn(b))).join(";");
}

// Gzip finds a repeat only within 32 KB, so a module is smaller when like functions stand together.

/** Two functions are alike in as far as they share runs of this many bytes. */
const RUN = 6;
/** A function's pull on those like it fades over this many bytes. */
const REACH = 16_000;
/** Counted into each function's size, or the many tiny ones would all come first. */
const HANDICAP = 200;

function runsOf(body: Buffer): Set<string> {
  return new Set(Array.from(body.subarray(RUN - 1), (_, at) => body.toString("latin1", at, at + RUN)));
}

/** Gives each function its place. The next is always the one with most in common, for its size, with those just before. */
export function places(bodies: Buffer[]): number[] {
  const functions = bodies.map((body) => ({ size: body.length, runs: runsOf(body), pull: 0, place: 0 }));
  const holders = new Map<string, typeof functions>();
  for (const each of functions) {
    for (const run of each.runs) (holders.get(run) ?? holders.set(run, []).get(run))?.push(each);
  }
  const waiting = new Set(functions);
  for (let place = 0; waiting.size > 0; place++) {
    const next = [...waiting].reduce((best, each) => (each.pull > best.pull ? each : best));
    waiting.delete(next);
    next.place = place;
    const fading = Math.exp(-next.size / REACH);
    for (const each of waiting) each.pull *= fading;
    for (const run of next.runs) {
      // A run that many hold will be near wherever a function stands.
      const sharers = holders.get(run) ?? [];
      for (const each of sharers) each.pull += 1 / (sharers.length * (each.size + HANDICAP));
    }
  }
  return functions.map(({ place }) => place);
}

// dtlab beside its peers, in one Chromium. Name sections to run only those: `npm run bench -- frames`.

import { calls } from "./calls.ts";
import { frames } from "./frames.ts";
import { loading } from "./loading.ts";
import { marking } from "./marking.ts";
import { marks } from "./marks.ts";
import { projects } from "./projects.ts";
import { close, machine } from "./rig.ts";
import { typing } from "./typing.ts";
import { world } from "./world.ts";

const wanted = process.argv.slice(2);
console.log(machine);
for (const [name, section] of Object.entries({ loading, frames, typing, world, calls, projects, marking, marks })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await section();
}
await close();

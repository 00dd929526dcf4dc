import { asText, type Block, writeBlock } from "../lesson/format.ts";
import { strangeness } from "../lesson/vocabulary.ts";
import { attributeNames } from "../page/setup.ts";

/** What only looks like one of our elements becomes text. Returns why, for each. */
export function withStrangersAsText(blocks: Block[]): { blocks: Block[]; reasons: string[] } {
  const reasons = blocks.map(
    (block) => (block.kind === "widget" && strangeness(attributeNames(), block.tag, block.attributes)) || "",
  );
  return {
    blocks: blocks.map((block, index) => (reasons[index] ? { kind: "text", text: asText(writeBlock(block)) } : block)),
    reasons: reasons.flatMap((reason, index) => (reason ? [`Block ${index + 1} is shown as text. ${reason}`] : [])),
  };
}

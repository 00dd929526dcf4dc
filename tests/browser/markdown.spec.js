// A lesson is other people's text.

import { expect, test } from "@playwright/test";
import { readBlocks } from "../../www/src/lesson/format.ts";
import { vocabulary } from "../../www/src/lesson/vocabulary.ts";
import { renderBlocks } from "../../www/src/markdown/blocks.ts";

const known = vocabulary([{ tag: "dt-ship", params: [{ name: "fps" }] }]);

function render(markdown, faults = []) {
  return renderBlocks(readBlocks(markdown), {
    known,
    roles: ["time"],
    anchors: "h-",
    fault: (one) => faults.push(one),
  });
}

test("only our elements, with their own attributes, become HTML", () => {
  expect(render('<DT-Ship FPS=“30”>\n\n<dt-question name="a">1 < 2 <b></dt-question>')).toBe(
    '<dt-ship fps="30"></dt-ship>\n<dt-question name="a">1 &lt; 2 &lt;b&gt;</dt-question>\n',
  );
  const faults = [];
  expect(render('<dt-ship onclick="go()"></dt-ship>', faults)).toBe(
    "<p>&lt;dt-ship onclick=&quot;go()&quot;&gt;&lt;/dt-ship&gt;</p>\n",
  );
  expect(faults).toEqual([expect.stringContaining('no setting "onclick"')]);
  expect(render("It costs $5 or $6.")).toBe("<p>It costs $5 or $6.</p>\n");
  expect(render("## Théorie\n\n[up](#théorie)")).toMatch(/<h2 id="h-théorie">[\s\S]*<p><a href="#h-théorie">/);
});

test("nothing in any place of a lesson can run script or load a frame", async ({ page }) => {
  const markup = [
    "<script>go()</script>",
    '"><img src=x onerror=go()>',
    "</template><svg onload=go()>",
    "<!-- a --><iframe src=x>",
    "<style>*{}</style>",
    "x <dt-ship></dt-ship>",
    "[a](javascript:go()) [b]( JaVa&#x53;cript:go()) [c](<java\tscript:go()>) <javascript:go()> [d](data:text/html,x)",
    "[a][b]\n\n[b]: vbscript:go()",
    '![a](javascript:go()) ![b" onerror="go()](x.png) [c](x "d\\" onclick=\\"go()")',
    "$\\href{javascript:go()}{a}$ $\\url{javascript:go()}$ $\\includegraphics{x}$ $\\style{position:fixed}{a}$",
    '$\\class{a" onclick="go()}{b}$ $\\text{<img src=x onerror=go()>}$ $\\color{red" onclick="go()}{a}$ $\\data{a=b}{c}$',
    "[<img src=x onerror=go()>]{time} [a]{nothing}",
  ];
  const places = [
    (text) => text,
    (text) => `## ${text}`,
    (text) => `| a |\n| - |\n| ${text} |`,
    (text) => `> - *${text}*`,
    (text) => `\`\`\`${text}\n${text}\n\`\`\``,
    (text) => `\`\`\`rust tab\n${text}\n\`\`\``,
    (text) => `$$${text}$$`,
    (text) => `::: question\n${text}\n- [x] ${text} => ${text}\n- [ ] b\n:::`,
    (text) => `<dt-question name="${text.replaceAll('"', "&quot;")}">${text.replace(/<\/?dt/g, "")}</dt-question>`,
  ];
  const pages = places.flatMap((place) => markup.map((text) => render(place(text))));
  const found = await page.evaluate(
    (pages) =>
      pages.filter((html) =>
        [...new DOMParser().parseFromString(`<body>${html}`, "text/html").body.querySelectorAll("*")].some(
          (element) =>
            element.matches("script, iframe, svg, style, dt-ship, [style*=fixed], [data-a], math img, math [href]") ||
            element.getAttributeNames().some((name) => name.startsWith("on")) ||
            /^(javascript|vbscript|data):/.test(element.href ?? element.src ?? ""),
        ),
      ),
    pages,
  );
  expect(found).toEqual([]);
});

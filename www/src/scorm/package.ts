// A page as a SCORM 1.2 package.

import { strToU8, zipSync } from "fflate";
import type { Lesson } from "../lesson/format.ts";
import { escaped } from "../lesson/tags.ts";

type About = Pick<Lesson, "id" | "title" | "passMark">;

/** The identifiers outlast edits, since a platform drops the marks of an item whose identifier has changed. */
function manifest({ id, title, passMark }: About): string {
  // XML has no way to write a control character.
  const name = escaped(title.replace(/\p{Cc}/gu, " "));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="dtlab" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="dtlab-${id}">
    <organization identifier="dtlab-${id}">
      <title>${name}</title>
      <item identifier="dtlab-item" identifierref="dtlab-page">
        <title>${name}</title>
        <adlcp:masteryscore>${passMark}</adlcp:masteryscore>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="dtlab-page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

export function scormPackage(about: About, page: string): Uint8Array<ArrayBuffer> {
  const files = { "imsmanifest.xml": strToU8(manifest(about)), "index.html": strToU8(page) };
  return zipSync(files, { level: 9 }) as Uint8Array<ArrayBuffer>;
}

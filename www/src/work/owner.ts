// Whose work it is. Computers are shared, so work is kept apart by student and by lesson.

export interface Owner {
  student?: string | null;
  lesson?: string | null;
}

/** As long as a course platform's ids may be. */
const LONGEST_ID = 255;
/** What the keys of work under an id start with. */
export const UNDER_ID = "id:";

/** An id without its letter case, its spaces and what cannot be seen. It is empty if `text` is blank. */
export function studentId(text: string): string {
  // Through capitals, so that ß is ss and both of Greek's sigmas are one.
  const id = text
    .replace(/[\s\p{Cc}\p{Cf}]/gu, "")
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .normalize("NFKC");
  if (id.length > LONGEST_ID) throw new Error(`A student’s id has at most ${LONGEST_ID} characters.`);
  return id;
}

/** What the keys of this owner's work start with. */
export function ownerPrefix({ student, lesson }: Owner): string {
  const part = (label: string, text: string): string => text && `${label}${text.replace(/[%:]/g, encodeURIComponent)}:`;
  return part(UNDER_ID, studentId(student ?? "")) + part("lesson:", lesson?.trim() ?? "");
}

/** The owner of the work on this page, as its exercises name them. */
export function pageOwner(): Owner {
  const first = globalThis.document?.querySelector(
    ":is(dt-exercise, dt-question):is([student], [lesson]):not([trial])",
  );
  return { student: first?.getAttribute("student"), lesson: first?.getAttribute("lesson") };
}

// The most that one page takes. Sizes are in bytes.

export const MOST_FILES = 20_000;
export const LARGEST_ZIP = 500_000_000;
export const MOST_UNPACKED = 1_000_000_000;
/** A student's zip in a platform's zip in a teacher's. */
export const DEEPEST_ZIP = 3;

export const TOO_MANY = "That makes over 20 000 files, which is more than this page takes. None of them was added.";

/** A file's text. Unlike `Blob.text`, a reader heeds the byte order mark of UTF-16, which Windows writes. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("It could not be read."));
    reader.readAsText(file);
  });
}

// A page in an iframe tells the page around it how tall it is.

/** About this much of a browser's window is left for the page. */
const PAGE_SHARE = 0.85;

/** A frame is as tall as its widget asks, so the widget fits itself to the window around the frame instead. */
function fitWindow(): void {
  const height = Math.round(PAGE_SHARE * (outerHeight || screen.height));
  document.documentElement.style.setProperty("--dt-screen", `${height}px`);
}

/** Canvas LMS listens for the first message, and H5P's resizer for the second. */
function postHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage(JSON.stringify({ subject: "lti.frameResize", height }), "*");
  parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
}

export function fitFrame(): void {
  if (parent === window) return;
  fitWindow();
  addEventListener("resize", fitWindow);
  new ResizeObserver(postHeight).observe(document.body);
}

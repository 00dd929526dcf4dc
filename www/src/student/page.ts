// A lesson as one HTML file.

import { fitFrame } from "../page/frame.ts";
import { about, showLesson, whenReady } from "./lesson.ts";
import { signIn } from "./sign-in.ts";

fitFrame();
whenReady(() => (about.tasks.length > 0 ? signIn() : showLesson("")));

//! SDL and GLFW.
//!
//! Checked against `SDL_timer.h`: ticks are milliseconds.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::C],
    signs: &["SDL", "glfw", "GLFW"],
    facts: &[
        (&["SDL_GetTicks", "SDL_GetTicks64"], Now(MILLISECONDS)),
        (&["SDL_GetPerformanceCounter", "glfwGetTime"], Now(SECONDS)),
        (&["SDL_GetKeyboardState", "SDL_GetMouseState", "glfwGetKey"], Input(Signal::Held)),
        (&["SDL_PollEvent"], Input(Signal::Queued)),
        (&[".xrel", ".yrel"], Input(Signal::Mouse)),
        (&["SDL_Rect"], IntegerBox),
        (&[
            "SDL_RenderPresent", "SDL_GL_SwapWindow", "SDL_UpdateWindowSurface", "SDL_Flip", "glfwSwapBuffers",
        ], EndsFrame),
        (&["SDL_Delay"], Waits(MILLISECONDS)),
    ],
    ..Engine::PLAIN
};

use std::collections::BTreeSet;

use wasm_bindgen::prelude::*;

use super::check::about_code;
use crate::checker::Options;
use crate::motion::Choice;
use crate::project::{self, Gitignore, LARGEST_SURVEY, Planned, Reason, Skipped, Source};
use crate::web::options::Given;
use crate::web::to_js;
use crate::{Error, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface ProjectOptions extends Pick<CheckOptions, "values" | "inputs" | "unit"> {
  /** Every file, by its path from the top of the project. The language comes from the name. */
  files: readonly { path: string; code: string }[];
}
export interface ProjectFinding extends Finding {
  /** The text of its line. */
  code: string;
  /** The lines that its repair changes, which may be in other files. */
  changes?: { path: string; line: number; before: string; after: string }[];
}
export interface ProjectFile { path: string; verdict: Verdict; findings: ProjectFinding[] }
export interface ProjectResult {
  /** Worst first. */
  files: ProjectFile[];
  skipped: {
    /** That of a folder ends with a slash. */
    path: string;
    reason: "library" | "generated" | "minified" | "editor" | "silenced" | "unread-language" | "too-large" | "unreadable";
    message: string;
    /** How many files of code it stands for. */
    files: number;
  }[];
  summary: { sound: number; faulty: number; undecided: number; skipped: number };
}
"#;

fn within_limit(survey: &project::Survey) -> Result<()> {
    if survey.bytes <= LARGEST_SURVEY {
        return Ok(());
    }
    let megabytes = LARGEST_SURVEY / 1_000_000;
    Err(Error(format!("There is over {megabytes} MB of code, which is the limit here. The dtlab command has none.")))
}

/// Judges the files of a game together, by reading, so that it knows who calls each function and how often.
#[wasm_bindgen(js_name = checkProject, unchecked_return_type = "ProjectResult")]
pub fn check_project(#[wasm_bindgen(unchecked_param_type = "ProjectOptions")] options: JsValue) -> Result<JsValue> {
    let [files, values, inputs, unit] = Given::new("options", options).fields(["files", "values", "inputs", "unit"])?;
    let options = about_code(&values, &inputs, &unit)?;
    let (mut texts, mut paths) = (Vec::new(), BTreeSet::new());
    for file in files.items()? {
        let [path, code] = file.fields(["path", "code"])?;
        let path = path.text()?;
        if !paths.insert(path.clone()) {
            return Err(Error(format!("files has \"{path}\" twice.")));
        }
        texts.push((path, code.text()?));
    }
    let mut survey = project::Survey::of(&texts.iter().map(|(path, code)| (&**path, &**code)).collect::<Vec<_>>());
    within_limit(&survey)?;
    Ok(to_js(&survey.finish(&options)))
}

/// The same in steps, for `dt-check`, which reads only the files that are wanted.
#[wasm_bindgen]
#[derive(Default)]
pub struct Survey {
    survey: project::Survey,
    wanted: Vec<Planned>,
}

#[wasm_bindgen]
impl Survey {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The names of the files to hand to `ignore`.
    #[wasm_bindgen(js_name = ignoreFiles)]
    pub fn ignore_files(&self) -> Vec<String> {
        Gitignore::NAMES.map(String::from).into()
    }

    pub fn ignore(&mut self, path: &str, text: &str) {
        self.survey.gitignore.add(path, text);
    }

    /// Those of `folders` that are worth listing.
    pub fn entered(&self, mut folders: Vec<String>) -> Vec<String> {
        folders.retain(|folder| self.survey.enters(folder));
        folders
    }

    /// For each file that is wanted, its place in `paths` and its language. The other methods take a place in this list.
    #[wasm_bindgen(unchecked_return_type = "[index: number, language: Language][]")]
    pub fn plan(&mut self, paths: Vec<String>) -> JsValue {
        self.wanted = self.survey.plan(&paths.iter().map(String::as_str).collect::<Vec<_>>());
        to_js(&self.wanted.iter().map(|file| (file.index as u32, file.language.name())).collect::<Vec<_>>())
    }

    /// Whether a file of this size is worth reading.
    pub fn admits(&mut self, file: usize, bytes: f64) -> bool {
        self.wanted[file].admit(bytes as u64).map_err(|skip| self.survey.add(Err(skip))).is_ok()
    }

    pub fn add(&mut self, file: usize, code: String) -> Result<()> {
        self.survey.add(Source::new(&self.wanted[file], code));
        within_limit(&self.survey)
    }

    /// Notes a file or a folder that could not be read.
    pub fn fail(&mut self, path: &str) {
        self.survey.add(Err(Skipped::new(path, Reason::Unreadable, "")));
    }

    /// Judges one game, and returns how many files are left.
    pub fn step(&mut self) -> usize {
        self.survey.step(&Options::default())
    }

    #[wasm_bindgen(unchecked_return_type = "ProjectResult")]
    pub fn finish(&mut self) -> JsValue {
        to_js(&self.survey.finish(&Options::default()))
    }
}

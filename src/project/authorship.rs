//! What is not the author's: engines' generated folders, add-ons, and vendored or minified libraries.
//!
//! Skipping the author's code hides a fault, and reading a library only adds noise. So a name that authors also use,
//! such as `build`, `lib` or `plugins`, counts only with a second sign.

use super::listing::{Listing, fits, split};
use super::skip::Reason::{self, *};
use crate::script::Language;

const VENDORED: &str = "node_modules bower_* jspm_packages lua_modules site-packages vendor vendors vendored \
    thirdparty 3rdparty external externals extern deps _deps";
/// Libraries that are copied in as a folder. An author may name a folder after the first few, for the code that uses them.
const C_FRAMEWORKS: &str = "sfml sdl sdl2 sdl3 glfw raylib box2d";
const C_LIBRARIES: &str = "sdl2_image sdl2_mixer sdl2_ttf glad glew glm khr imgui rlimgui raygui entt stb assimp nlohmann \
    spdlog freetype fbxsdk directxtex directxtk";
const LUA_LIBRARIES: &str = "hump knife windfield breezefield sti boipushy hardoncollider";
const LIBRARY_FILES: &str = "p5.js p5.sound.js p5.dom.js p5.play.js p5play.js p5.collide2d.js phaser.js phaser.esm.js \
    phaser-arcade-physics.js pixi.js pixi.mjs three.js three.module.js three.core.js orbitcontrols.js gltfloader.js \
    pointerlockcontrols.js firstpersoncontrols.js trackballcontrols.js flycontrols.js babylon.js aframe.js playcanvas.js kaboom.js kaboom.mjs kaplay.js kaplay.mjs matter.js \
    cannon.js cannon-es.js ammo.js planck.js howler.js gsap.js tween.esm.js tween.umd.js lodash.js underscore.js require.js dat.gui.js jquery* \
    stb_* imgui* imstb_* glad.c glad.h glew.c glew.h glfw3.h raylib.h raymath.h rlgl.h rcamera.h raygui.h miniaudio.h \
    olcpixelgameengine.h json.hpp entt.hpp d3dx12.h \
    anim8.lua bump.lua lume.lua flux.lua middleclass.lua classic.lua dkjson.lua gamera.lua lovebird.lua lurker.lua \
    itween.cs leantween.cs";
/// What Unity's importer and its store put under `Assets`.
const UNITY_PACKAGES: &str = "plugins standardassets sampleassets samples tutorialinfo textmeshpro postprocessing \
    cinemachine probuilder procore progrids navmeshcomponents navmeshexamples 2dextras* demigiant dotween leantween itween pixelplacement \
    astarpathfindingproject rewired incontrol fmod wwise steamvr oculus vrtk googlevr photon photonunitynetworking mirror \
    spine spinecsharp spineunity externalassets externalresources assetstore fungus yarnspinner ngui amplifyshadereditor \
    facebooksdk googleplaygames playservicesresolver firebase sirenix naughtyattributes jmoassets quickoutline \
    downloadedassets importedassets storeassets assetpacks importedpackages ovr leapmotion fungusexamples";
const PACKAGE_NAMESPACES: &[&str] = &["TMPro", "Valve", "UnityStandardAssets", "MoreMountains"];
const PACK_SIGNS: &str = "readme.pdf manual.pdf documentation.pdf documentation examples example demo demos";
const SCRIPT_FOLDERS: &str = "*scripts src source code";
const LIBRARY_SHELVES: &str = "lib libs library libraries";

/// Folders that an engine or a build fills, by what stands beside them.
const BESIDE: &[(&str, &str, Reason)] = &[
    ("library temp obj logs build builds", "projectsettings", Generated),
    ("library temp", "assets", Generated),
    ("packages", "projectsettings *.sln", Library),
    ("addons examples_dd3d", "project.godot engine.cfg", Library),
    ("script_templates android build builds export exports", "project.godot", Generated),
    ("binaries intermediate saved deriveddatacache", "*.uproject", Generated),
    ("plugins", "*.uproject", Library),
    ("bin obj", "*.csproj", Generated),
    ("target", "cargo.toml", Generated),
    ("dist build out coverage", "package.json cmakelists.txt makefile cargo.toml setup.py pyproject.toml", Generated),
    ("packages devpackages serverpackages", "wally.toml", Library),
];
/// What a tool leaves in a folder of its own.
const INSIDE: &[(&str, Reason)] =
    &[("cmakecache.txt cachedir.tag doxygen.css *.pck *.audio.worklet.js", Generated), ("pyvenv.cfg", Library)];

/// A folder's name without its spaces, hyphens and version: `SFML-2.5.1` is `sfml`, and `Third Party` is `thirdparty`.
fn plain(name: &str) -> String {
    let name = name.strip_suffix("-master").or(name.strip_suffix("-main")).unwrap_or(name);
    let is_version = |end: &str| end.contains('.') && end.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let name = name.rsplit_once('-').filter(|(_, end)| is_version(end)).map_or(name, |(start, _)| start);
    name.replace([' ', '-'], "").replace("_party", "party").replace("_Party", "party")
}

/// Every folder that is not the author's, in order, with the reason.
pub(super) fn foreign_folders<'a>(listing: &Listing<'a>) -> Vec<(&'a str, Reason)> {
    let judge = |folder: &str, inside: &[&str]| {
        let holds = |patterns: &str| inside.iter().any(|name| fits(name, patterns));
        let (parent, name) = split(folder);
        let plain = plain(name);
        let is_beside = |patterns: &str| listing.names(parent).iter().any(|name| fits(name, patterns));
        let is_in_unity = parent.split('/').any(|part| part == "Assets");
        let is_among_scripts = folder.split('/').any(|part| fits(part, SCRIPT_FOLDERS));
        let is_shelved = fits(split(parent).1, LIBRARY_SHELVES);
        let is_licensed = || holds("license* licence* copying*");
        let is_c_library =
            fits(&plain, C_LIBRARIES) || fits(&plain, C_FRAMEWORKS) && (!is_among_scripts || holds("sdl.h"));
        let is_library = fits(&plain, VENDORED)
            // An archive from GitHub unpacks to such a name. So may the game, but not under a library's.
            || name.ends_with("-master") && [plain.clone(), format!("{plain}.js")].iter().any(|it| fits(it, LIBRARY_FILES))
            || is_c_library && !holds("main.c main.cpp *.cs *.gd *.js *.ts *.lua *.py *.rs")
            || fits(&plain, LUA_LIBRARIES) && holds("init.lua timer.lua license* readme*")
            || is_in_unity && !is_among_scripts && (fits(&plain, UNITY_PACKAGES) || is_licensed() || name.ends_with("-master"))
            || is_shelved && (is_licensed() || holds("init.lua"))
            || name == "addons" && !is_among_scripts;
        let beside = BESIDE.iter().find(|(names, signs, _)| fits(name, names) && is_beside(signs)).map(|it| it.2);
        let marked = || INSIDE.iter().find(|(signs, _)| holds(signs) && !holds("project.godot")).map(|it| it.1);
        // Unity leaves these out of the game.
        let editor = (is_in_unity && name == "Editor").then_some(Editor);
        is_library.then_some(Library).or(beside).or(editor).or_else(marked)
    };
    let folders = listing.folders().filter(|(folder, _)| !folder.is_empty());
    let mut foreign: Vec<_> = folders.filter_map(|(folder, inside)| Some((folder, judge(folder, inside)?))).collect();
    foreign.extend(asset_packs(listing).into_iter().map(|folder| (folder, Library)));
    foreign.sort_by_key(|it| it.0);
    foreign
}

/// The folders near the top of Unity's `Assets` that have a manual or a demo of their own, as a bought asset does, and the
/// demos of those that lie deeper. The author's may have them too, and so they count only if the game keeps its own
/// scripts in `Assets/Scripts` or the like.
fn asset_packs<'a>(listing: &Listing<'a>) -> Vec<&'a str> {
    let is_own = |name: &str| fits(name, SCRIPT_FOLDERS) || name.starts_with('_');
    let is_in_own = |folder: &str| folder.split('/').skip_while(|&part| part != "Assets").nth(1).map(is_own);
    let is_demo = |folder: &str| fits(split(folder).1, "demo demos _demo") && is_in_own(split(folder).0) == Some(false);
    let is_pack = |&(folder, inside): &(&str, &[&str])| {
        let depth = folder.rsplit('/').position(|part| part == "Assets");
        matches!(depth, Some(1 | 2))
            && !folder.split('/').any(is_own)
            && inside.iter().any(|name| fits(name, PACK_SIGNS))
    };
    let has_own_scripts = |(folder, inside): (&str, &[&str])| {
        is_in_own(folder) == Some(true) && inside.iter().any(|name| fits(name, "*.cs"))
    };
    if !listing.folders().any(has_own_scripts) {
        return Vec::new();
    }
    listing.folders().filter(|it| is_pack(it) || is_demo(it.0)).map(|it| it.0).collect()
}

/// Why a file's name shows that it is not the author's.
pub(super) fn foreign_name(path: &str) -> Option<Reason> {
    const NAMES: &[(&str, Reason)] = &[
        ("*.min.js *-min.js *.min.mjs", Minified),
        ("bundle.js *.bundle.js *-built.js *.framework.js *.loader.js unityloader.js *.audio.worklet.js", Generated),
        ("*.designer.cs *.g.cs *.generated.cs *.generated.h *.gen.cpp *.pb.h *.pb.cc *_pb2.py", Generated),
        (LIBRARY_FILES, Library),
    ];
    NAMES.iter().find(|(patterns, _)| fits(split(path).1, patterns)).map(|it| it.1)
}

/// The start of a file, in lower case, which is where tools and libraries sign it.
pub(super) fn head(code: &str) -> String {
    const LENGTH: usize = 1500;
    code[..(0..=LENGTH.min(code.len())).rfind(|&at| code.is_char_boundary(at)).unwrap_or(0)].to_ascii_lowercase()
}

/// Why a file's text shows that it is not the author's.
pub(super) fn foreign_text(path: &str, code: &str, language: Language) -> Option<Reason> {
    const LONG_SCRIPT: usize = 100_000;
    let head = head(code);
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| head.contains(phrase));
    let is_script = language == Language::JavaScript;
    let is_signed = match language {
        Language::JavaScript => {
            says(&["@license", "@preserve"]) && (has_version(&head) || says(&["define.amd"]))
                || says(&["@author mrdoob", "@author alteredq"])
                // A minifier keeps a comment that opens so.
                || head.starts_with("/*!") && (has_version(&head) || says(&["licen"])) && code.len() > LONG_SCRIPT
        }
        Language::CSharp => {
            let mut names = code.match_indices("namespace ").map(|(at, word)| &code[at + word.len()..]);
            names.any(|rest| PACKAGE_NAMESPACES.contains(&rest.split(|it: char| !it.is_alphanumeric()).next().unwrap_or("")))
                // An editor puts the author's new scripts into the namespace of this one, which comes with the template.
                || code.contains("namespace UnityTemplateProjects") && code.contains("class SimpleCameraController")
        }
        Language::Lua => says(&["_license", "_url"]) && says(&["_version"]),
        _ => false,
    };
    let is_shelved = split(path).0.split('/').any(|part| fits(part, LIBRARY_SHELVES) || part == "plugins");
    if says(&["<auto-generated", "@generated", "code generated by", "generated by doxygen", "tiledversion"])
        || is_script && says(&["webpackbootstrap", "__webpack_require__", "parcelrequire", "emscripten"])
        || is_script && code.trim_end().rsplit('\n').next().is_some_and(|last| last.starts_with("//# sourceMappingURL"))
    {
        Some(Generated)
    } else if language == Language::CSharp && code.contains(": EditorWindow") && !code.contains(": MonoBehaviour") {
        Some(Editor)
    } else if is_signed || is_shelved && says(&["copyright", "license", "licence"]) {
        Some(Library)
    } else {
        (is_script && is_minified(code)).then_some(Minified)
    }
}

/// Whether a banner names a release, as `v6.13` does.
fn has_version(head: &str) -> bool {
    let is_version = |word: &str| word.starts_with(|it: char| it.is_ascii_digit()) && word.contains('.');
    head.split_ascii_whitespace().filter_map(|word| word.strip_prefix('v')).any(is_version)
}

/// Most of it is on very long lines of statements. A long line of data, such as a level or an image, has few.
fn is_minified(code: &str) -> bool {
    const LONG_LINE: usize = 1000;
    let is_packed = |line: &&str| line.len() > LONG_LINE && line.bytes().filter(|&byte| byte == b';').count() > 10;
    code.lines().filter(is_packed).map(str::len).sum::<usize>() > code.len() / 2
}

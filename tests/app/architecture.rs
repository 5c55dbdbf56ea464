//! The design holds: imports run one way, systems have an order, and listeners only listen.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    app::PluginGroupBuilder,
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    prelude::*,
};
use hanoi::{
    app::{
        HanoiPlugin, audio::SoundPlugin, autosave::AutosavePlugin, input::bindings::Bindings,
        learn::LearnPlugin, speech::SpeechPlugin, theme::text::Words, title::TitlePlugin,
    },
    storage::Folder,
};
use tempfile::TempDir;

use crate::player::{Player, engine_without_a_window, launch};

/// Each may import only those before it. Any other module of `src/app` is a listener.
const LAYERS: [&str; 6] = ["engine", "theme", "gameplay", "board", "input", "screens"];

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder, with its text.
pub fn files_under(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => files_under(&path),
        false => vec![(path.clone(), String::from_utf8_lossy(&fs::read(path).unwrap()).into())],
    };
    paths.flat_map(read).collect()
}

/// The paths in a source file that begin at `crate` or `super`, made absolute, with braces opened.
fn paths_named(source: &str, module: &[String]) -> Vec<Vec<String>> {
    let code: String =
        source.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]).collect();
    let code = code.split("#[cfg(test)]").next().unwrap().replace("::", " :: ");
    let spaced: String = code
        .chars()
        .flat_map(
            |c| if c.is_alphanumeric() || "_:".contains(c) { vec![c] } else { vec![' ', c, ' '] },
        )
        .collect();
    let (mut paths, mut path, mut prefixes) = (Vec::new(), Vec::<String>::new(), Vec::new());
    let mut previous = "";
    for token in spaced.split_whitespace() {
        match (token, previous) {
            ("::", _) => {}
            ("{", _) => prefixes.push(if previous == "::" { path.clone() } else { Vec::new() }),
            ("}", _) => _ = prefixes.pop(),
            ("super", "::") => _ = path.pop(),
            (_, "::") if !path.is_empty() => path.push(token.into()),
            (_, "{" | ",") if prefixes.last().is_some_and(|prefix| !prefix.is_empty()) => {
                path = [prefixes.last().unwrap().clone(), vec![token.into()]].concat();
            }
            ("crate", _) => path = vec!["crate".into()],
            ("super", _) => path = module[..module.len() - 1].to_vec(),
            _ => path.clear(),
        }
        paths.push(path.clone());
        previous = token;
    }
    paths
}

/// The modules of `src/app` that a file imports, and may not.
fn upward_imports(file: &str, source: &str) -> Vec<String> {
    let file = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let module: Vec<String> =
        ["crate", "app"].into_iter().chain(file.split('/')).map(String::from).collect();
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let (own, own_rank) = (&module[2], rank(&module[2]).unwrap_or(LAYERS.len()));
    let mut named: Vec<String> = paths_named(source, &module)
        .into_iter()
        .filter_map(|path| path.get(2).filter(|_| path[1] == "app").cloned())
        .filter(|name| name != own && rank(name).is_none_or(|rank| rank > own_rank))
        .collect();
    named.dedup();
    named
}

#[test]
fn no_import_runs_upward() {
    let root = in_project("src/app");
    let files = files_under(&root);
    assert!(files.len() > 50);
    for (path, source) in files {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if !["mod.rs", "plugins.rs"].contains(&&*file) && !file.starts_with("launch") {
            assert_eq!(upward_imports(&file, &source), [""; 0], "in {file}");
        }
    }
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for source in [
        "use crate::app::screens::play::PanelSlot;",
        "use crate::{puzzle::Peg, app::{engine::{Phase, wake}, screens}};",
        "use super::super::{theme::form::Form, screens::play};",
        "fn f() { let _ = g(1, crate::app::screens::lists::MOVE_LIMIT); }",
    ] {
        assert_eq!(upward_imports("board/plates.rs", source), ["screens"], "{source}");
    }
    assert_eq!(upward_imports("title.rs", "use super::{gameplay::Mode, learn::Learn};"), ["learn"]);
}

/// The files among `sources` that lie on a circle of imports, or lead to one.
fn files_in_circles(sources: &[(String, String)]) -> Vec<String> {
    let module = |file: &str| -> Vec<String> {
        let file = file.trim_end_matches(".rs").trim_end_matches("/mod");
        ["crate"].into_iter().chain(file.split('/')).map(String::from).collect()
    };
    let modules: BTreeSet<_> = sources.iter().map(|(file, _)| module(file)).collect();
    let mut imports: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for own in &modules {
        // A module depends on the parts that it declares.
        imports.entry(own[..own.len() - 1].to_vec()).or_default().insert(own.clone());
    }
    for (file, source) in sources {
        let own = module(file);
        // An item is imported from the last module on its path.
        let homes = paths_named(source, &own).into_iter().filter_map(|path| {
            let home = path.split_last()?.1;
            (!modules.contains(&path) && modules.contains(home) && home != own)
                .then(|| home.to_vec())
        });
        imports.entry(own.clone()).or_default().extend(homes);
    }
    loop {
        let is_clear = |needs: &BTreeSet<_>| needs.iter().all(|it| !imports.contains_key(it));
        let Some(clear) = imports.iter().find(|(_, needs)| is_clear(needs)).map(|it| it.0.clone())
        else {
            return imports.keys().map(|module| module.join("::")).collect();
        };
        imports.remove(&clear);
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = in_project("src");
    let named = |(path, source): (PathBuf, String)| {
        (path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"), source)
    };
    let sources: Vec<_> = files_under(&root.join("app")).into_iter().map(named).collect();
    assert_eq!(files_in_circles(&sources), [""; 0]);

    let two = |first: &str, second: &str| {
        files_in_circles(&[("a/mod.rs".into(), first.into()), ("a/b.rs".into(), second.into())])
    };
    assert!(two("use self::b::Part;", "").is_empty());
    assert!(two("", "use super::Whole;").contains(&"crate::a::b".to_owned()));
}

#[test]
fn no_two_of_the_games_systems_are_in_an_ambiguous_order() {
    let data = TempDir::new().unwrap();
    let mut app = engine_without_a_window();
    // Bevy's own are not ours to order.
    app.world_mut().resource_mut::<Schedules>().remove(Update);
    app.add_plugins(HanoiPlugin(launch("", Arc::new(Folder::new(Some(data.path().into()))))));
    app.finish();
    app.world_mut().schedule_scope(Update, |world, schedule| {
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
        if let Err(error) = schedule.initialize(world) {
            panic!("{}\nThe `dev` feature names them.", error.to_string(schedule.graph(), world));
        }
        assert!(schedule.systems_len() > 30);
        let stray = |_: ResMut<hanoi::app::gameplay::CurrentGame>| {};
        assert!(
            schedule.add_systems(stray).initialize(world).is_err(),
            "the check must be able to fail"
        );
    });
}

#[test]
fn the_game_runs_without_any_one_listener() {
    let removals: [fn(PluginGroupBuilder) -> PluginGroupBuilder; 5] = [
        |plugins| plugins.disable::<LearnPlugin>(),
        |plugins| plugins.disable::<SoundPlugin>(),
        |plugins| plugins.disable::<AutosavePlugin>(),
        |plugins| plugins.disable::<SpeechPlugin>(),
        |plugins| plugins.disable::<TitlePlugin>(),
    ];
    for remove in removals {
        let data = TempDir::new().unwrap();
        let mut player =
            Player::with_plugins("", Arc::new(Folder::new(Some(data.path().into()))), remove);
        player.keys("- - Enter 1 2 l").keys("l F1").keys("Esc Esc").click("Continue");
        player.keys("1 3 2 3").wait(1.0).sees("3 moves in").rests_at("//2,1");
    }
}

#[test]
fn the_manual_lists_the_keys_that_help_lists() {
    let player = Player::new("");
    let manual = fs::read_to_string(in_project("docs/playing.md")).unwrap();
    let table = manual.split("## Keys").nth(1).unwrap().split("\n## ").next().unwrap();
    let first_cells = table.lines().filter_map(|row| row.strip_prefix("| ")?.split(" |").next());
    let mut listed: Vec<&str> =
        first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let chords = player.get::<Bindings>().help().into_iter().flat_map(|(_, chords)| chords);
    let mut bound: Vec<String> =
        chords.map(|chord| player.get::<Words>().say(&chord.name(false))).collect();
    listed.sort_unstable();
    listed.dedup();
    bound.sort_unstable();
    bound.dedup();
    assert_eq!(listed, bound);
}

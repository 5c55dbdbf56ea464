# Sourced by build-web, after setup.sh: everything in the site but the wasm itself.

# Latin with its Vietnamese letters, accents, Greek, Cyrillic, punctuation and arrows. The text font
# keeps these for what a player's list may hold, and besides them whatever the game's files use.
TEXT_RANGES=20-24F,2B0-36F,370-3FF,400-4FF,1E00-1EFF,2000-206F,2190-21FF,FFFD

crate_folder() {
    cargo metadata --locked --format-version 1 --filter-platform "$WASM" |
        jq -r --arg name "$1" '.packages[] | select(.name == $name) | .manifest_path | rtrimstr("/Cargo.toml")'
}

# Writes the two fonts into a folder, with only the glyphs that can be shown.
subset_fonts() {
    local folder=$1 lucide used icons
    used=$(find src assets/{locales,numbers} -type f -exec cat {} + | jq -Rrs 'explode | unique | map(select(. > 127)) | implode')
    LC_ALL=C.UTF-8 hb-subset "$(crate_folder ttf-inter)/ttf/Inter-V.otf" --output-file="$folder/text.otf" \
        --unicodes=$TEXT_RANGES --text+="$used" --notdef-outline --layout-features+=tnum

    lucide=$(crate_folder lucide-icons)
    icons=$(grep -Fwf <(grep -rhoE '\bIcon::[A-Z]\w*' src) "$lucide/src/icon.rs" | sed -n "s/.*=> '\\\\u{\(.*\)}',/\1/p")
    hb-subset "$lucide/lucide.ttf" --output-file="$folder/icons.ttf" --unicodes="${icons//$'\n'/,}" --layout-features=
}

# Prints, as JSON by language, the messages that the page shows without the game.
page_words() {
    jq -Rnc 'reduce (inputs | capture("^(?<id>page-[a-z-]+|game-title|close) *= *(?<text>.*\\S)")
        + {tag: (input_filename | split("/")[-1] | split(".")[0])}) as $line ({}; .[$line.tag][$line.id] = $line.text)' \
        assets/locales/* | sed 's/</\\u003c/g'
}

# Prints a file with each {{name}} filled in from the pairs of a name and a text that follow.
fill_in() {
    jq -Rjs 'reduce range(0; $ARGS.positional | length; 2) as $at
        (.; split("{{\($ARGS.positional[$at])}}") | join($ARGS.positional[$at + 1]))' --args "${@:2}" <"$1"
}

# All but the page, its icons and its worker goes in a folder that is named after its contents, so
# that no cache can mix two releases.
assemble_site() {
    local packed=$1 site=$2 release words files
    local folder=$site/release-unnamed
    rm -rf "$site"/release-*
    mkdir -p "$folder"
    cp "$packed"/* assets/web/*.js "$folder"
    rm "$folder"/{cover,service-worker}.js
    subset_fonts "$folder"
    cp assets/icon.{svg,png} assets/web/{*.png,manifest.webmanifest} "$site"

    words=$(page_words)
    release=release-$(cat "$folder"/* assets/fonts/*.otf assets/web/* assets/icon.* - <<<"$words" | shasum -a 256 | cut -c-12)
    fill_in assets/web/index.html release "$release" cover.js "$(<assets/web/cover.js)" words "$words" \
        bytes $(($(cat "$folder"/*.{wasm,otf,ttf} | wc -c))) >"$site/index.html"
    # The page fetches each of these only when it is needed.
    mkdir "$folder/fonts"
    cp assets/fonts/*.otf "$folder/fonts"
    mv "$folder" "$site/$release"
    files=$(cd "$site" && echo icon* manifest.webmanifest "$release"/*.{js,wasm,otf,ttf})
    fill_in assets/web/service-worker.js release "$release" files "$files" >"$site/service-worker.js"
}

report_size() {
    local site=$1 file unpacked=0 gzipped=0
    for file in "$site"/*.* "$site"/release-*/{*.{js,wasm,otf,ttf},fonts/names-*}; do
        unpacked=$((unpacked + $(wc -c <"$file")))
        gzipped=$((gzipped + $(gzip -9 <"$file" | wc -c)))
    done
    echo "$site: a visit loads $unpacked bytes, or $gzipped gzipped; with Brotli the wasm is $(($(cat "$site"/release-*/*.br | wc -c)))"
}

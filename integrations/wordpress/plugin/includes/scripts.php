<?php

/** Loads the game's script and languages, on the pages that show a board. */

declare(strict_types=1);

namespace NapoleonSolitaire;

const SCRIPT = 'napoleon-solitaire';
const LANGUAGE_SCRIPT_PREFIX = 'napoleon-solitaire-language-';

/** An optimiser that minifies our scripts again breaks them. Most spare a `.min.js`, and LiteSpeed Cache this mark. */
const SCRIPT_ATTRIBUTES = 'defer data-no-optimize="1"';

/** The address changes with each build, so that no cache keeps an old file. */
function file_url(string $path): string
{
    return add_query_arg('ver', catalogue()['revision'], plugins_url($path, PLUGIN_FILE));
}

/** @return array<string, string> By language. English is in the game's own script. */
function language_urls(): array
{
    $tags = array_diff(array_keys(catalogue()['languages']), ['en']);
    return array_combine($tags, array_map(fn (string $tag): string => file_url("game/locales/$tag.min.js"), $tags));
}

function game_url(): string
{
    return file_url('game/napoleon-solitaire.min.js');
}

function register_scripts(): void
{
    wp_register_script(SCRIPT, game_url(), [], null, true);
    foreach (language_urls() as $tag => $url) {
        wp_register_script(LANGUAGE_SCRIPT_PREFIX . $tag, $url, [], null, true);
    }
}

function enqueue_game(string $language): void
{
    $handle = LANGUAGE_SCRIPT_PREFIX . closest_language($language);
    $game = wp_scripts()->query(SCRIPT);
    // A language that runs first spares the reader a moment of English.
    if ($game && wp_script_is($handle, 'registered')) {
        $game->deps = array_unique([...$game->deps, $handle]);
    }
    wp_enqueue_script(SCRIPT);
}

/** WordPress has an option only for `defer`, and only from 6.3. */
function mark_script(string $tag, string $handle): string
{
    $is_ours = $handle === SCRIPT || strpos($handle, LANGUAGE_SCRIPT_PREFIX) === 0;
    return $is_ours ? str_replace(' src=', ' ' . SCRIPT_ATTRIBUTES . ' src=', $tag) : $tag;
}

/** An answer to Ajax has no footer for the scripts, so they go with the board. jQuery and its like run them. */
function scripts_for_fragment(string $language): string
{
    if (!wp_doing_ajax() && !(defined('REST_REQUEST') && REST_REQUEST)) {
        return '';
    }
    $urls = array_filter([language_urls()[closest_language($language)] ?? '', game_url()]);
    $write = fn (string $url): string => sprintf('<script %s src="%s"></script>', SCRIPT_ATTRIBUTES, esc_url($url));
    return implode('', array_map($write, $urls));
}

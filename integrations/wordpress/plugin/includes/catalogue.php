<?php

/** Reads what the build took from the game's source: its attributes, their keywords, and the texts. */

declare(strict_types=1);

namespace NapoleonSolitaire;

/** @return array<string, mixed> The type `Catalogue` of the plugin's TypeScript source. */
function catalogue(): array
{
    static $catalogue;
    return $catalogue ??= wp_json_file_decode(dirname(PLUGIN_FILE) . '/catalogue.json', ['associative' => true]);
}

/** The language that the game has for a tag or locale: `de` for `de_CH`, and `en` where it has none. */
function closest_language(string $wanted): string
{
    $subtags = preg_split('/[^a-z\d]+/', strtolower($wanted), -1, PREG_SPLIT_NO_EMPTY);
    for (; $subtags; array_pop($subtags)) {
        $tag = implode('-', $subtags);
        if (isset(catalogue()['languages'][$tag])) {
            return $tag;
        }
    }
    return 'en';
}

/** @return array<string, mixed> */
function wording(string $language): array
{
    return catalogue()['languages'][closest_language($language)];
}

/** @return array<string, mixed> The type `PluginTexts`. */
function texts(string $language): array
{
    return wording($language)['texts'];
}

/** Not `get_bloginfo`, which in the editor gives the user's own. */
function site_language(): string
{
    return str_replace('_', '-', get_locale());
}

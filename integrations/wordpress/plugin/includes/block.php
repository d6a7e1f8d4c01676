<?php

/** The block. A post keeps only its attributes, so WordPress finds nothing to strip from an Author's. */

declare(strict_types=1);

namespace NapoleonSolitaire;

const EDITOR_SCRIPT = 'napoleon-solitaire-editor';

function register_block(): void
{
    $needs = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-hooks', 'wp-html-entities'];
    wp_register_script(EDITOR_SCRIPT, file_url('editor.js'), $needs, null, true);
    register_block_type(dirname(PLUGIN_FILE), ['render_callback' => __NAMESPACE__ . '\render_block']);
}

/** Hands the editor's script its `EditorSettings`. */
function configure_editor(): void
{
    $settings = [
        'tags' => catalogue()['tags'],
        'fields' => catalogue()['fields'],
        'wording' => wording(get_user_locale()),
        'siteLanguage' => site_language(),
        'scripts' => [...array_values(language_urls()), game_url()],
    ];
    $json = wp_json_encode($settings, JSON_HEX_TAG);
    wp_add_inline_script(EDITOR_SCRIPT, "var napoleonSolitaireEditor = $json;", 'before');
}

/**
 * The editor stores text with entities, since WordPress filters an Author's attributes as if they were HTML.
 *
 * @param array<string, mixed> $stored
 */
function render_block(array $stored): string
{
    $given = array_map(fn ($value) => is_string($value) ? decode_entities($value) : $value, $stored);
    return render_board($stored['kind'], $given, get_block_wrapper_attributes());
}

function decode_entities(string $html): string
{
    return html_entity_decode($html, ENT_QUOTES | ENT_HTML5, 'UTF-8');
}

<?php

/**
 * The shortcodes. Comments in moves are prose, with quotes, brackets and line breaks, of which WordPress's parser
 * and text filters would spoil some. So each shortcode is read before they run, and sealed into one plain word.
 */

declare(strict_types=1);

namespace NapoleonSolitaire;

/** Named like the elements. */
const SHORTCODES = ['napoleon-solitaire', 'napoleon-replay'];

const COMMENT = '\{[^{}]*+\}';

/** A name, and then perhaps a value: in double quotes, straight or curly, in single quotes, or bare. */
const ATTRIBUTE = '/([\w-]+)(?:\s*=\s*(?|'
    . '["“”„″]((?:' . COMMENT . '|[^"“”„″{]++|\{)*+)["“”„″]|'
    . '\'((?:' . COMMENT . '|[^\'{]++|\{)*+)\'|'
    . '(\S+)))?/u';

/** What it encloses ends at its own closing tag, and never runs over the next of our shortcodes. */
function shortcode_pattern(): string
{
    $name = '(?:' . implode('|', SHORTCODES) . ')(?![\w-])';
    $opening = '\[(?<name>' . $name . ')(?<attributes>(?:' . COMMENT . '|[^\[\]{]++|\{)*+)\]';
    $enclosed = '(?<enclosed>(?:' . COMMENT . '|[^\[{]++|\{|\[(?!\/?' . $name . '))*+)\[\/\k<name>\]';
    return "(?<!\[)$opening(?:$enclosed)?";
}

function register_shortcodes(): void
{
    foreach (SHORTCODES as $name) {
        add_shortcode($name, __NAMESPACE__ . '\render_shortcode');
    }
}

/** What the author saw, without the paragraphs, breaks and entities that an editor or `wpautop` has added. */
function plain_text(string $html): string
{
    $lines = preg_replace(['/<br\s*\/?>\n?/i', '/<\/p>\s*<p\b[^>]*>/i'], ["\n", "\n\n"], $html);
    return decode_entities(preg_replace('/<[a-z\/!][^<>]*>/i', '', $lines));
}

/** @return array<string, string|true> A name that stands alone is a flag. */
function read_attributes(string $text): array
{
    preg_match_all(ATTRIBUTE, preg_replace('/\/$/', '', $text), $matches, PREG_SET_ORDER);
    $attributes = [];
    foreach ($matches as $match) {
        $attributes[strtolower($match[1])] = $match[2] ?? true;
    }
    return $attributes;
}

/** @param array<string, string> $match */
function seal_shortcode(array $match): string
{
    $given = read_attributes(plain_text($match['attributes']));
    if (isset($given['sealed'])) {
        return $match[0];
    }
    $given += ['moves' => trim(plain_text($match['enclosed'] ?? ''))];
    return sprintf('[%s sealed=%s /]', $match['name'], bin2hex(wp_json_encode($given)));
}

/** Leaves alone what stands inside a tag or an HTML comment. Other plugins' filters may hand on `null`. */
function seal_shortcodes(?string $html): ?string
{
    if (strpos($html ?? '', '[napoleon-') === false) {
        return $html;
    }
    $pattern = '/(?:<!--.*?-->|<[a-zA-Z][^<>]*>)(*SKIP)(*FAIL)|' . shortcode_pattern() . '/s';
    return preg_replace_callback($pattern, __NAMESPACE__ . '\seal_shortcode', $html) ?? $html;
}

/** When an Author saves, WordPress would take "{5 < 7, and 9 > 8}" for a tag, and remove it. */
function keep_less_than_signs(?string $html): ?string
{
    if (strpos($html ?? '', '[napoleon-') === false) {
        return $html;
    }
    $escape = fn (array $match): string => preg_replace('/<(?![a-z\/!])/i', '&lt;', $match[0]);
    return preg_replace_callback('/' . shortcode_pattern() . '/', $escape, $html) ?? $html;
}

/**
 * A shortcode comes unsealed from a theme's own call of `do_shortcode`.
 *
 * @param array<string|int, string>|string $attributes An empty string if there are none, before WordPress 6.5.
 */
function render_shortcode($attributes, ?string $enclosed, string $name): string
{
    $given = ['moves' => trim(plain_text($enclosed ?? ''))];
    foreach ($attributes ?: [] as $key => $value) {
        $given = (is_int($key) ? [strtolower($value) => true] : [$key => plain_text($value)]) + $given;
    }
    if (is_string($given['sealed'] ?? null) && preg_match('/^(?:[\da-f]{2})++$/D', $given['sealed'])) {
        $given = (array) json_decode(hex2bin($given['sealed']), true);
    }
    $align = in_array($given['align'] ?? '', ['wide', 'full'], true) ? " align{$given['align']}" : '';
    $kind = $name === 'napoleon-replay' ? 'replay' : (empty($given['moves']) ? 'game' : 'puzzle');
    return render_board($kind, $given, sprintf('class="wp-block-napoleon-solitaire-board%s"', $align));
}

<?php

/** Writes the markup of a game, a puzzle or a replay, for the block and the shortcodes alike. */

declare(strict_types=1);

namespace NapoleonSolitaire;

/**
 * HTML that reads back as exactly this text. `esc_attr` would leave a typed `&amp;` as it is.
 * The filters that run later would act on line breaks, on shortcodes and on one spelling of WordPress.
 */
function escape_exactly(string $text): string
{
    $escaped = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    $filtered = ["\n" => '&#10;', "\r" => '&#13;', '[' => '&#x5B;', ']' => '&#x5D;', 'Wordpress' => 'Word&#112;ress'];
    return strtr($escaped, $filtered);
}

/**
 * Only the attributes that this kind of board has. The element checks their values, and says what is wrong.
 *
 * @param array<string, mixed> $given
 * @return array<string, string>
 */
function known_attributes(string $kind, array $given): array
{
    $attributes = [];
    foreach (catalogue()['fields'] as $name => $field) {
        $value = $given[$name] ?? '';
        if (in_array($kind, $field['kinds'], true) && is_scalar($value) && $value !== '' && $value !== false) {
            $attributes[$name] = $value === true ? '' : (string) $value;
        }
    }
    return $attributes;
}

/** The sites of a network may share one origin, and so one `localStorage`. */
function storage_key(): string
{
    $key = is_multisite() ? 'napoleon-solitaire-' . get_current_blog_id() : 'napoleon-solitaire';
    return (string) apply_filters('napoleon_solitaire_storage_key', $key);
}

/**
 * The address of the post that is being shown, or of its present page. A draft's `?p=` address leads to the post once
 * it is published. A widget or a footer is in no post, although WordPress still names the last one that it showed.
 */
function post_address(): string
{
    $isInPost = doing_filter('the_content') || in_the_loop();
    return $isInPost ? (string) (wp_get_canonical_url() ?: get_permalink()) : '';
}

function is_making_excerpt(): bool
{
    return doing_filter('get_the_excerpt');
}

function post_link(string $kind, string $language, string $address): string
{
    return sprintf('<a href="%s">%s</a>', esc_url($address), esc_html(texts($language)['postLinks'][$kind]));
}

/** Shows until the game's script has run: for good, in a post that a page without the script has fetched. */
function stand_in(string $kind, string $language): string
{
    $link = post_address() === '' ? '' : post_link($kind, $language, post_address());
    $notice = '<noscript>' . esc_html(texts($language)['needsScripts']) . '</noscript>';
    return "<p class=\"napoleon-solitaire-stand-in\">$link$notice</p>";
}

/**
 * The author's addition to the victory panel. A link without a text shows its address.
 *
 * @param array<string, mixed> $given
 */
function render_result(array $given): string
{
    $read = fn (string $name): string => is_string($given[$name] ?? null) ? trim($given[$name]) : '';
    $address = esc_url_raw($read('result-link'));
    $text = escape_exactly($read('result-text') === '' ? $address : $read('result-text'));
    if ($address !== '') {
        return sprintf('<a slot="result" dir="auto" href="%s">%s</a>', escape_exactly($address), $text);
    }
    return $text === '' ? '' : "<span slot=\"result\" dir=\"auto\">$text</span>";
}

/** Goes with each board, since a classic theme has sent its head before anyone knows of the board. */
function board_style(): string
{
    return '<style>' . catalogue()['boardCss'] . '</style>';
}

/**
 * @param array<string, mixed> $given Plain text, or a boolean, by the name of the attribute.
 * @param string $wrapper The attributes of the box round the board, already escaped.
 */
function render_board(string $kind, array $given, string $wrapper): string
{
    if (is_making_excerpt()) {
        return '';
    }
    $attributes = known_attributes($kind, $given) + ['lang' => site_language()];
    $language = $attributes['lang'];
    $comments = $kind === 'replay' ? render_comments($attributes) : '';
    if (is_feed()) {
        return '<p>' . post_link($kind, $language, get_permalink() ?: home_url('/')) . "</p>$comments";
    }
    if ($kind !== 'replay') {
        $attributes['storage-key'] = storage_key();
    }
    if (isset($attributes['links'])) {
        $attributes += array_filter(['link-address' => post_address()]);
    }
    enqueue_game($language);

    $written = '';
    foreach ($attributes as $name => $value) {
        $written .= sprintf(' %s="%s"', $name, escape_exactly($value));
    }
    $tag = catalogue()['tags'][$kind];
    $inside = stand_in($kind, $language) . ($kind === 'replay' ? '' : render_result($given));
    $board = "<$tag$written>$inside</$tag>";
    return "<div $wrapper>" . board_style() . $board . $comments . scripts_for_fragment($language) . '</div>';
}

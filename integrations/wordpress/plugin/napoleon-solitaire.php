<?php

/**
 * Plugin Name: Napoleon Solitaire
 * Description: Solitaire games, puzzles and walkthroughs in your posts, as a block and as shortcodes.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 */

declare(strict_types=1);

namespace NapoleonSolitaire;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/catalogue.php';
require __DIR__ . '/includes/scripts.php';
require __DIR__ . '/includes/comments.php';
require __DIR__ . '/includes/board.php';
require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/shortcodes.php';

add_action('init', __NAMESPACE__ . '\register_scripts');
add_action('init', __NAMESPACE__ . '\register_block');
add_action('init', __NAMESPACE__ . '\register_shortcodes');
add_action('enqueue_block_editor_assets', __NAMESPACE__ . '\configure_editor');
add_filter('script_loader_tag', __NAMESPACE__ . '\mark_script', 10, 2);
add_filter('pre_kses', __NAMESPACE__ . '\keep_less_than_signs', 9);
add_filter('content_pagination', __NAMESPACE__ . '\seal_for_excerpt');
add_filter('no_texturize_shortcodes', fn (array $names): array => array_merge($names, SHORTCODES));

// After the blocks have been rendered, also at 9, and before the text filters, from 10.
foreach (['the_content', 'widget_block_content', 'widget_text_content'] as $hook) {
    add_filter($hook, __NAMESPACE__ . '\seal_shortcodes', 9);
}

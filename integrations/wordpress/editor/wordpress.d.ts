// The few parts of WordPress's globals that the editor's script uses. Its own typings would bring in all of Gutenberg.
import type { EditorSettings, Option } from '../catalogue/types.js';

declare global {
  namespace wp {
    interface VirtualNode {
      readonly type: unknown;
    }
    type Child = VirtualNode | string | false | undefined | Child[];
    type Component<Props> = (props: Props) => VirtualNode;
    type Attributes = Record<string, string | boolean | undefined>;

    interface EditProps {
      attributes: Attributes;
      isSelected: boolean;
      setAttributes(changes: Attributes): void;
    }

    interface Block {
      readonly clientId: string;
    }

    /** What a filter of `editor.BlockListBlock` is given. */
    interface ListedBlockProps {
      name: string;
      clientId: string;
      wrapperProps?: object;
    }

    interface Variation {
      name: string;
      title: string;
      description: string;
      attributes: Attributes;
      isDefault: boolean;
      isActive(attributes: Attributes): boolean;
    }

    interface BlockSettings {
      description: string;
      icon: VirtualNode;
      variations: Variation[];
      edit: Component<EditProps>;
      save(): null;
    }

    interface Control<Value> {
      label: string;
      help?: Child;
      onChange(value: Value): void;
    }

    interface TextField extends Control<string> {
      value: string;
      dir?: string;
      onBlur?(): void;
      onKeyDown?(event: KeyboardEvent): void;
    }

    interface ButtonProps {
      variant?: 'primary' | 'secondary' | 'tertiary' | 'link';
      icon?: VirtualNode;
      label?: string;
      title?: string;
      isDestructive?: boolean;
      onClick(): void;
    }

    interface BlockSelectors {
      canInsertBlockType(name: string, parentId: string | null): boolean;
      getBlockAttributes(clientId: string): Record<string, unknown> | null;
      getBlockIndex(clientId: string): number;
      getBlockRootClientId(clientId: string): string | null;
    }

    interface BlockActions {
      __unstableMarkLastChangeAsPersistent?(): void;
      insertBlocks(blocks: Block[], index: number, parentId: string | null): void;
      replaceBlocks(clientId: string, blocks: Block[]): void;
    }

    const blocks: {
      createBlock(name: string, attributes: Attributes): Block;
      registerBlockType(name: string, settings: BlockSettings): void;
    };
    const blockEditor: { InspectorControls: Component<object>; useBlockProps(): object };
    const data: {
      select(store: 'core/block-editor'): BlockSelectors;
      dispatch(store: 'core/block-editor'): BlockActions;
    };
    const hooks: {
      addFilter(
        hook: 'editor.BlockListBlock',
        name: string,
        wrap: (inner: Component<ListedBlockProps>) => Component<ListedBlockProps>,
      ): void;
    };
    const htmlEntities: { decodeEntities(html: string): string };

    const components: {
      Button: Component<ButtonProps>;
      CheckboxControl: Component<Control<boolean> & { checked: boolean }>;
      Modal: Component<{ title: string; onRequestClose(): void }>;
      Notice: Component<{ status: 'error'; isDismissible: boolean }>;
      PanelBody: Component<{ title: string; initialOpen?: boolean }>;
      SelectControl: Component<Control<string> & { value: string; options: Option[] }>;
      TextareaControl: Component<TextField & { rows?: number }>;
      TextControl: Component<TextField>;
      ToggleControl: Component<Control<boolean> & { checked: boolean }>;
    };

    const element: {
      Fragment: Component<object>;
      createElement<Props>(type: Component<Props>, props: Props & { key?: string }, ...children: Child[]): VirtualNode;
      createElement(tag: string, props: object, ...children: Child[]): VirtualNode;
      /** An effect may return the function that ends it. */
      useEffect(effect: () => unknown, dependencies?: unknown[]): void;
      useRef<Value>(initial: Value): { current: Value };
      useState<Value>(initial: Value | (() => Value)): [Value, (value: Value) => void];
    };
  }

  /** Written by `configure_editor` in PHP. */
  const napoleonSolitaireEditor: EditorSettings;
}

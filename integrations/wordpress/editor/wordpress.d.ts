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

    interface Variation {
      name: string;
      title: string;
      attributes: Attributes;
      isDefault: boolean;
      isActive: string[];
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
      help?: string;
      onChange(value: Value): void;
    }

    const blocks: { registerBlockType(name: string, settings: BlockSettings): void };
    const blockEditor: { InspectorControls: Component<object>; useBlockProps(): object };
    const htmlEntities: { decodeEntities(html: string): string };

    const components: {
      Button: Component<{ variant: 'primary' | 'secondary' | 'tertiary'; onClick(): void }>;
      CheckboxControl: Component<Control<boolean> & { checked: boolean }>;
      Notice: Component<{ status: 'error'; isDismissible: boolean }>;
      PanelBody: Component<{ title: string; initialOpen?: boolean }>;
      SelectControl: Component<Control<string> & { value: string; options: Option[] }>;
      TextareaControl: Component<Control<string> & { value: string }>;
      TextControl: Component<Control<string> & { value: string }>;
      ToggleControl: Component<Control<boolean> & { checked: boolean }>;
    };

    const element: {
      Fragment: Component<object>;
      createElement<Props>(type: Component<Props>, props: Props & { key?: string }, ...children: Child[]): VirtualNode;
      createElement(tag: string, props: object, ...children: Child[]): VirtualNode;
      useEffect(effect: () => (() => void) | undefined, dependencies: unknown[]): void;
      useRef<Value>(initial: Value): { current: Value };
      useState<Value>(initial: Value): [Value, (value: Value) => void];
    };
  }

  /** Written by `configure_editor` in PHP. */
  const napoleonSolitaireEditor: EditorSettings;
}

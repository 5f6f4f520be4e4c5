// The types of dom.js.

export type Content = Node | string | number | false | null | undefined | Content[];

export type Attributes = Record<string, string | number | boolean | null | undefined | EventListener>;

/** The class of element that a selector's last tag names: `HTMLInputElement` for `form input#code`. */
export type ElementOf<Selector> = Selector extends `${string} ${infer Last}`
  ? ElementOf<Last>
  : Selector extends `${infer Tag}${"." | "#" | "[" | ":"}${string}`
    ? ElementOf<Tag>
    : Selector extends keyof HTMLElementTagNameMap
      ? HTMLElementTagNameMap[Selector]
      : Selector extends "svg"
        ? SVGSVGElement
        : HTMLElement;

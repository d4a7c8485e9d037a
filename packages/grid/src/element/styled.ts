import { Directive, directive, type DirectiveResult, type ElementPart } from "lit/directive.js";

type Properties = Readonly<Record<string, string | number | undefined>>;

class Styled extends Directive {
  render(properties: Properties): Properties {
    return properties;
  }

  override update({ element }: ElementPart, [properties]: [Properties]): void {
    for (const [name, value = ""] of Object.entries(properties))
      (element as HTMLElement).style.setProperty(name, String(value));
  }
}

/** Sets an element's CSS properties. lit's `styleMap` writes a style attribute, which a Content-Security-Policy may forbid. */
export const styled: (properties: Properties) => DirectiveResult = directive(Styled);

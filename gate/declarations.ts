// Turns a release's API report into a program that compiles only while every declaration in it is still honored.
//
// Each released declaration X is written out again as Released_X. The names inside it mean today's types, as they do
// in a user's program, so each is compared one level deep and a class's private members never get in the way.
//
//   functions, constants  today's value can stand in for the released one
//   classes               so can its constructor, its statics and its instances
//   other types           a value written for the released type fits today's, and today's reads as the released one
import ts from "typescript";

/** The declarations of one entry, such as `@games/life/node`. */
interface Section {
  readonly entry: string;
  readonly source: ts.SourceFile;
}

type Declaration = ts.FunctionDeclaration | ts.VariableDeclaration | ts.ClassDeclaration | TypeDeclaration;
type TypeDeclaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration;

const HELPERS = `
type ParametersOf<Callee> = Callee extends abstract new (...args: infer Given) => unknown
  ? Given
  : Callee extends (...args: infer Given) => unknown ? Given : never;
type Parameter<Callee, Index extends number> = ParametersOf<Callee>[Index];
// A parameter that is gone has the type undefined. One of the type never is still there, and an optional one gives boolean.
type IsPresent<Given> = [Given] extends [never] ? true : Given extends undefined ? false : true;
type Takes<Callee, Index extends number> = IsPresent<Parameter<Callee, Index>>;
type MembersOf<Type> = Type extends object ? keyof Type : never;
type NamesMayGrow<Type> = [Type] extends [string] ? string : Type;`;

/** A program for each entry, by the entry's name. `reports` are the texts that `pnpm api` wrote. */
export function programsUsing(reports: readonly string[]): Map<string, string> {
  const sections = reports.flatMap(sectionsOf);
  return new Map(
    sections.map((section) => {
      const uses = section.source.statements.flatMap(usesOfStatement);
      return [section.entry, [...importsFor(section, sections), HELPERS, ...uses].join("\n")];
    }),
  );
}

function sectionsOf(report: string): Section[] {
  const parts = report.split(/^\/\/ (?=@games)/m).slice(1);
  return parts.map((part) => {
    const entry = part.slice(0, part.indexOf("\n"));
    const text = withDistinctConstants(part.slice(entry.length));
    return { entry, source: ts.createSourceFile("report.d.ts", text, ts.ScriptTarget.Latest, true) };
  });
}

/** Constants that are not exported may share a name. The report lists them in the order in which they are mentioned. */
function withDistinctConstants(text: string): string {
  const names: string[] = text.match(/(?<=^const )\w+/gm) ?? [];
  for (const name of names.filter((each, index) => names.indexOf(each) < index)) {
    for (const keyword of ["const", "typeof"]) {
      let count = 0;
      text = text.replace(new RegExp(`${keyword} ${name}\\b`, "g"), (found) => `${found}_${count++}`);
    }
  }
  return text;
}

function declarationOf(statement: ts.Statement): Declaration {
  return ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]
    : (statement as Declaration);
}

function nameOf(node: ts.NamedDeclaration): string {
  return node.name?.getText() ?? "";
}

function hasModifier(node: ts.Declaration, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flags) !== 0;
}

/** Every released name, from the section's own entry where it is there. */
function importsFor(own: Section, sections: readonly Section[]): string[] {
  const entries = new Map<string, string>();
  for (const { entry, source } of [...sections, own]) {
    for (const declaration of source.statements.map(declarationOf)) {
      if (hasModifier(declaration, ts.ModifierFlags.Export)) entries.set(nameOf(declaration), entry);
    }
  }
  return [...entries].map(([name, entry]) => `import { ${name} } from "${entry}";`);
}

function usesOfStatement(statement: ts.Statement): string[] {
  const declaration = declarationOf(statement);
  // The report also has what public types mention without exporting it.
  if (!hasModifier(declaration, ts.ModifierFlags.Export)) return [`declare ${statement.getText()}`];
  if (ts.isClassDeclaration(declaration)) return usesOfClass(declaration);
  if (ts.isInterfaceDeclaration(declaration) || ts.isTypeAliasDeclaration(declaration))
    return usesOfType(declaration);
  const name = nameOf(declaration);
  return [
    `declare ${renamed(statement.getText(), name, `Released_${name}`)}`,
    `${name} satisfies typeof Released_${name};`,
    ...lookUps(declaration, `(typeof ${name})`),
    ...keepsParameters(declaration, `typeof Released_${name}`, `typeof ${name}`),
  ];
}

function renamed(text: string, name: string, newName: string): string {
  return text.replace(new RegExp(`^export (\\w+) ${name}`), `$1 ${newName}`);
}

/** How a generic declaration's type parameters are declared, passed on, and filled in where they do not matter. */
function genericsOf({ typeParameters }: ts.ClassDeclaration | TypeDeclaration): {
  declared: string;
  passed: string;
  any: string;
} {
  const list = (textOf: (parameter: ts.TypeParameterDeclaration) => string): string =>
    typeParameters ? `<${typeParameters.map(textOf).join(", ")}>` : "";
  return { declared: list((each) => each.getText()), passed: list(nameOf), any: list(() => "any") };
}

function usesOfType(declaration: TypeDeclaration): string[] {
  const name = nameOf(declaration);
  const { declared, passed, any } = genericsOf(declaration);
  const isInterface = ts.isInterfaceDeclaration(declaration);
  const heritage = isInterface ? (declaration.heritageClauses?.[0].getText() ?? "") : "";
  const read = isInterface
    ? `interface Read_${name}${declared} ${heritage} { ${declaration.members.map(asRead).join("\n")} }`
    : `type Read_${name}${declared} = NamesMayGrow<Released_${name}${passed}>;`;
  return [
    renamed(declaration.getText(), name, `Released_${name}`),
    read,
    `${declared}(released: Released_${name}${passed}): ${name}${passed} => released;`,
    `${declared}(current: ${name}${passed}): Read_${name}${passed} => current;`,
    keepsMembers(`Released_${name}${any}`, name + any),
    ...lookUps(declaration, name + any),
    ...(isInterface ? keepsMethods(declaration.members, `Released_${name}${any}`, name + any) : []),
  ];
}

/** A member of an interface as a program reads it. A union of names may gain members, and a format versions. */
function asRead(member: ts.TypeElement): string {
  if (!ts.isPropertySignature(member) || !member.type) return strictly(member);
  const { type, questionToken } = member;
  const start = `readonly ${nameOf(member)}${questionToken ? "?" : ""}`;
  if (nameOf(member) === "version") return `${start}: number;`;
  const isUnionOfNames =
    ts.isUnionTypeNode(type) && type.types.every((each) => each.getText().startsWith('"'));
  return isUnionOfNames ? `${start}: string;` : member.getText();
}

/** A method becomes a property, because TypeScript lets a method's parameters narrow unnoticed. */
function strictly(member: ts.TypeElement | ts.ClassElement): string {
  const text = member.getText().replace(/^(static|abstract) /, "");
  if (!ts.isMethodSignature(member) && !ts.isMethodDeclaration(member)) return text;
  const head = nameOf(member) + (member.questionToken ? "?" : "");
  return `${head}: { ${text.slice(head.length)} };`;
}

/** What a subclass sees is left to the subclass in programs/own-game.ts. */
function usesOfClass(declaration: ts.ClassDeclaration): string[] {
  const name = nameOf(declaration);
  const { declared, passed, any } = genericsOf(declaration);
  const members = declaration.members.filter(
    (member) =>
      !hasModifier(member, ts.ModifierFlags.NonPublicAccessibilityModifier) &&
      !nameOf(member).startsWith("#"),
  );
  const constructors = members.filter(ts.isConstructorDeclaration);
  const statics = members.filter((member) => hasModifier(member, ts.ModifierFlags.Static));
  const ofInstances = members.filter((member) => member.name && !statics.includes(member));
  const writable = ofInstances.filter(
    (member) =>
      ts.isSetAccessor(member) ||
      (ts.isPropertyDeclaration(member) && !hasModifier(member, ts.ModifierFlags.Readonly)),
  );
  const operator = hasModifier(declaration, ts.ModifierFlags.Abstract) ? "abstract new" : "new";
  const heritage = declaration.heritageClauses?.[0].getText().replace("implements", "extends") ?? "";
  return [
    `interface Released_${name}${declared} ${heritage} { ${ofInstances.map(strictly).join("\n")} }`,
    `${declared}(current: ${name}${passed}): Released_${name}${passed} => current;`,
    `interface Statics_${name} { ${statics.map(strictly).join("\n")} }`,
    `${name} satisfies Statics_${name};`,
    ...constructors.flatMap((constructor) => {
      const list = constructor.parameters.map((parameter) => parameter.getText()).join(", ");
      const released = `${operator} ${declared}(${list}) => unknown`;
      return [`${name} satisfies ${released};`, ...keepsParameters(constructor, released, `typeof ${name}`)];
    }),
    ...keepsMethods(statics, `Statics_${name}`, `(typeof ${name})`),
    ...keepsMethods(ofInstances, `Released_${name}${any}`, name + any),
    ...writable
      .map(nameOf)
      .map((field) => `(to: ${name}${any}, from: Released_${name}${any}) => (to.${field} = from.${field});`),
    ...constructors.flatMap((constructor) => lookUps(constructor, `(typeof ${name})`)),
    ...ofInstances.flatMap((member) => lookUps(member, name + any)),
  ];
}

/** Also those that are inherited, or come from an intersection. */
function keepsMembers(released: string, current: string): string {
  return `(member: MembersOf<${released}>): MembersOf<${current}> => member;`;
}

/** `this` is declared like a parameter, but has no place among the arguments. */
function passedParameters(node: ts.SignatureDeclaration): ts.ParameterDeclaration[] {
  return node.parameters.filter((parameter) => nameOf(parameter) !== "this");
}

/** A function that takes fewer parameters or options can be assigned to the released type, but breaks its callers. */
function keepsParameters(node: ts.Node, released: string, current: string): string[] {
  if (!ts.isFunctionLike(node) || ts.isAccessor(node)) return [];
  return passedParameters(node).flatMap((_, index) => [
    `true satisfies Takes<${current}, ${index}>;`,
    keepsMembers(`Parameter<${released}, ${index}>`, `Parameter<${current}, ${index}>`),
  ]);
}

function keepsMethods(members: readonly ts.NamedDeclaration[], released: string, current: string): string[] {
  return members.flatMap((member) => {
    const name = nameOf(member);
    const key = name.startsWith("[") ? `typeof ${name.slice(1, -1)}` : `"${name}"`;
    const within = (owner: string): string => `NonNullable<${owner}[${key}]>`;
    return keepsParameters(member, within(released), within(current));
  });
}

/**
 * Looks up every member that is declared within `node`, in today's type `owner`. Assignment alone would not miss an
 * optional member that is gone.
 */
function lookUps(node: ts.Node, owner: string): string[] {
  if (ts.isTypeReferenceNode(node) || ts.isHeritageClause(node) || ts.isTypeParameterDeclaration(node))
    return [];
  const uses: string[] = [];
  let inner = owner;
  if ((ts.isTypeElement(node) || ts.isClassElement(node)) && node.name) {
    inner = `NonNullable<${owner}>["${nameOf(node).replaceAll('"', "")}"]`;
    uses.push(`{ type Member = ${inner}; }`);
  } else if (ts.isArrayTypeNode(node)) {
    inner = `NonNullable<${owner}>[number]`;
  }
  if (ts.isFunctionLike(node) && !ts.isAccessor(node)) {
    const ofParameters = passedParameters(node).flatMap(({ type }, index) =>
      type ? lookUps(type, `Parameter<NonNullable<${inner}>, ${index}>`) : [],
    );
    return [...uses, ...ofParameters];
  }
  node.forEachChild((child) => void uses.push(...lookUps(child, inner)));
  return uses;
}

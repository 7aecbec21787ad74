const RESERVED_NAME = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;
const UNSTORABLE = /[<>:"|?*\p{Cc}]/u;
const MAX_PATH_LENGTH = 240;

/** Why one file or folder name cannot be stored on every system, as the end of a sentence; nothing if it can. */
export function nameFault(name: string): string | undefined {
  if (name === "" || name === ".") return "has an empty part";
  if (name === "..") return "leaves the folder";
  if (name.includes("/")) return 'holds a "/"';
  if (name.includes("\\")) return 'holds a "\\" (folders are separated by "/")';
  const character = UNSTORABLE.exec(name)?.[0];
  if (character) return `holds ${JSON.stringify(character)}, which Windows cannot store`;
  if (/[. ]$/.test(name)) return "ends with a dot or a space, which Windows cannot store";
  if (RESERVED_NAME.test(name)) return "uses a name that Windows reserves";
}

/** Why a path is not a safe one inside a package, as the end of a sentence; nothing if it is. */
export function pathFault(path: string): string | undefined {
  if (path.length > MAX_PATH_LENGTH) return `is longer than ${MAX_PATH_LENGTH} characters`;
  if (/^(?:[\\/]|[a-z]:)/i.test(path)) return "is absolute";
  for (const name of path.split("/")) {
    const fault = nameFault(name);
    if (fault) return fault;
  }
}

/** Whether the text can be a skin's id, which is its folder's name. */
export function isFolderId(id: string): boolean {
  return id.length <= 64 && !id.startsWith(".") && nameFault(id) === undefined;
}

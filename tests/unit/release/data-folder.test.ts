import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { findSystemsFolder, systemsFolderIn, usualFolders } from "../../../tools/cli/data-folder.ts";
import { fill, temporary } from "./folders.ts";

const OPTIONS = "Config/options.json";
const LINUX_OTHERS = ["/home/joão/FoundryVTT", "/local/FoundryVTT"];

test.each([
  ["win32", "C:\\Users\\João", { LOCALAPPDATA: "D:\\Meus dados" }, ["D:\\Meus dados\\FoundryVTT"]],
  ["win32", "C:\\Users\\João", {}, ["C:\\Users\\João\\AppData\\Local\\FoundryVTT"]],
  ["darwin", "/Users/joão", { XDG_DATA_HOME: "/x" }, ["/Users/joão/Library/Application Support/FoundryVTT"]],
  ["linux", "/home/joão", {}, ["/home/joão/.local/share/FoundryVTT", ...LINUX_OTHERS]],
  ["linux", "/home/joão", { XDG_DATA_HOME: "" }, ["/home/joão/.local/share/FoundryVTT", ...LINUX_OTHERS]],
  ["linux", "/home/joão", { XDG_DATA_HOME: "/dados" }, ["/dados/FoundryVTT", ...LINUX_OTHERS]],
])("the usual folders on %s, at home in %s with %j", (platform, home, env, folders) => {
  expect(usualFolders({ platform, home, env })).toEqual(folders);
});

describe("the search", () => {
  test("takes the first folder that Foundry has used", () => {
    const [unused, used, later] = [temporary(), temporary({ "Data/": "" }), temporary({ "Data/systems/": "" })];
    expect(findSystemsFolder([join(unused, "missing"), unused, used, later])).toBe(join(used, "Data/systems"));
  });

  test("follows dataPath, past the Data that was left behind", () => {
    const moved = temporary({ "Data/": "" });
    const usual = temporary({ "Data/systems/": "", [OPTIONS]: `\uFEFF${JSON.stringify({ dataPath: moved })}` });
    expect(findSystemsFolder([usual])).toBe(join(moved, "Data/systems"));
    for (const dataPath of [null, "", usual]) {
      expect(findSystemsFolder([fill(usual, { [OPTIONS]: { dataPath } })])).toBe(join(usual, "Data/systems"));
    }
  });

  test("does not guess when the options are damaged or lead nowhere", () => {
    const search = (options) => () => findSystemsFolder([temporary({ "Data/": "", [OPTIONS]: options })]);
    expect(search("{")).toThrow(/options.json is damaged/);
    expect(search({ dataPath: join(temporary(), "unplugged") })).toThrow(/unplugged, which has no Data folder/);
    expect(search({ dataPath: ".." })).toThrow(/depends on where Foundry is started/);
  });

  test("says where it looked, and what to do", () => {
    const places = [temporary(), temporary({ Data: "a file" })];
    for (const part of [...places, 'ultenor install "<folder>"']) expect(() => findSystemsFolder(places)).toThrow(part);
  });
});

describe("a folder that the user names", () => {
  test.each(["", "Data", "Data/", "Data/systems"])("may be the user data folder's /%s", (part) => {
    const folder = temporary({ "Data/systems/": "", [OPTIONS]: { dataPath: temporary({ "Data/": "" }) } });
    for (const given of [join(folder, part), relative(".", join(folder, part)), `~/${part}`]) {
      expect(systemsFolderIn(given, folder)).toBe(join(folder, "Data/systems"));
    }
  });

  test("needs no systems folder yet, and may itself be called Data", () => {
    const folder = temporary({ "new/Data/": "", "Data/Data/": "" });
    expect(systemsFolderIn(join(folder, "new/Data"), "")).toBe(join(folder, "new/Data/systems"));
    expect(systemsFolderIn(join(folder, "Data"), "")).toBe(join(folder, "Data/Data/systems"));
  });

  test.each([
    ["~/missing", /missing does not exist/],
    ["~/notes.txt", /notes.txt is not a folder/],
    ["~/Documents", /Documents is not Foundry's user data folder/],
    ["", /name is empty/],
  ])("is refused: %j", (given, cause) => {
    expect(() => systemsFolderIn(given, temporary({ "notes.txt": "", "Documents/": "" }))).toThrow(cause);
  });
});

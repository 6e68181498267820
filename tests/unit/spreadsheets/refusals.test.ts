import { zipSync } from "fflate";
import { beforeEach, expect, test, vi } from "vitest";
import { readFile } from "../../../module/apps/import/decode.ts";
import { readSheet } from "../../../module/apps/import/read.ts";
import { context, speak } from "./fixtures.ts";

beforeEach(() => speak("en"));

test.each([
  ["Name;Damage\nA;1\nB;muito", 3, "Damage: “muito” can't be read as a number."],
  ["Name;Damage\nA;2,5", 2, "Damage must be a whole number"],
  ["Name;Hands\nA;3", 2, "Hands must be from 0 to 2"],
  ["Name;Damage\nA;-1", 2, "Damage must be from 0 to 999"],
  ["Name;Range\nA;1.234", 2, "“1.234” can't be read"],
  ["Name;Type\nA;Sônico", 2, "“Sônico” is not one of Slashing, Piercing"],
  ["Name;Thrown\nA;talvez", 2, "Thrown takes Yes or No"],
  ["Name;Skill\nA;Voar", 2, "Skill: “Voar” is in neither"],
  ["Name;Damage\n;4", 2, "The name is missing"],
  ["Name;Damage\nA;1\nEspadas;", 3, "“Espadas” has only a name"],
  ["Name;Damage\nFacão;1\n\nFACAO;2", 4, "“FACAO” is already on line 2"],
  ["Name;Damage\nMaça d'água;1\nMaça d’água;2", 3, "is already on line 2"],
  ["Name;Força\nA;1\nTotal;1", 3, "“Total” looks like a row of sums", "creature"],
  ["Name;Damage\nA;#N/D", 2, "“#N/D” can't be read"],
  ["Name;Range\nA;1.25E+01", 2, "“1.25E+01” can't be read"],
  ["Name,Range\nA,12,5", 2, "“5” is in a column with no header"],
  ['Name;Damage\nA;1\n"B;2\nC;3', 3, "quotation mark"],
  ["Name;Damage\nFac\ufffdo;1", 2, "letters were lost"],
  ["Title\nName;Preço\nA;1", 2, "There is no column “Preço”"],
  ["Name;Damage;Dano\nA;1;2", 1, "“Dano” repeats Damage"],
  ['sep=;\r\nTitle\r\n\r\nName;Damage;Notes\r\nA;1;"two\r\nlines"\r\n;;\r\nB;x;', 8, "“x”"],
  ["Name;Weapons\nA;Adaga, Bazuca", 2, "Weapons: “Bazuca” is in neither", "creature"],
  ["Name;Skills\nA;Desvio 6", 2, "Desvio must be from 0 to 5", "creature"],
  ["Name;Skills\nA;Desvio 1,5", 2, "Desvio must be a whole number", "creature"],
  ["Name;Skills\nA;Desvio, desvio 2", 2, "“Desvio” is listed twice", "creature"],
])("%j is refused on line %d, and gives no rows", (text, line, cause, kind = "weapon") => {
  const { rows, problems } = readSheet(text, kind, context);
  expect(problems).toEqual([{ line, text: expect.stringContaining(cause) }]);
  expect(rows).toEqual([]);
});

test("every problem is listed, in the reader's language", () => {
  speak("pt-BR");
  expect(readSheet("Nome;Dano;Mãos\nA;x;9\n;1;1", "weapon", context).problems).toEqual([
    { line: 2, text: "Dano: não dá para ler “x” como número." },
    { line: 2, text: "Mãos precisa ficar entre 0 e 2, e não “9”." },
    { line: 3, text: "Falta o nome." },
  ]);
});

test("unknown columns can be left out", () => {
  const { rows, unknown } = readSheet("Name;Preço;Damage\nA;10;4", "weapon", context, true);
  expect(rows).toEqual([{ name: "A", line: 2, values: { damage: 4 }, unsaid: [] }]);
  expect(unknown).toEqual(["Preço"]);
});

test.each([
  [" \n", "is empty"],
  ["Facão;4\nLança;6", "No header was found"],
  ["\nName;Damage\n;;", "nothing under the header, on line 2"],
])("%j is no table", (text, cause) => {
  expect(() => readSheet(text, "weapon", context)).toThrow(cause);
});

test.each([
  ["an .xlsx", zipSync({ "xl/workbook.xml": new Uint8Array(9) }), "Save As › CSV UTF-8"],
  ["an .xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), "Save As › CSV UTF-8"],
  ["a picture", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0), "can't be read as text"],
])("%s is refused", async (_name, bytes, cause) => {
  await expect(readFile(new Blob([bytes]))).rejects.toThrow(cause);
});

test("a file over 5 MB is refused unread, and one of 5 MB is read", async () => {
  const arrayBuffer = vi.fn(async () => new ArrayBuffer(0));
  await expect(readFile({ size: 5 * 2 ** 20 + 1, arrayBuffer })).rejects.toThrow("over 5 MB");
  expect(arrayBuffer).not.toHaveBeenCalled();
  await readFile({ size: 5 * 2 ** 20, arrayBuffer });
  expect(arrayBuffer).toHaveBeenCalledOnce();
});

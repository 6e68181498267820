import { beforeEach, expect, test } from "vitest";
import { readFile } from "../../../module/apps/import/decode.ts";
import { guessKind } from "../../../module/apps/import/grid.ts";
import { readSheet } from "../../../module/apps/import/read.ts";
import { context, sample, speak } from "./fixtures.ts";

beforeEach(() => speak("en"));

async function read(content, kind = "weapon") {
  const { rows, problems } = readSheet(await readFile(new Blob([content])), kind, context);
  expect(problems).toEqual([]);
  return rows.map(({ name, values }) => ({ name, ...values }));
}

const CLEAN = sample("weapons");
const BRAZILIAN = [
  "Nome;Dano;Tipo de dano;Potência;Mãos;Tamanho;Perícia;Alcance (cm);De arremesso;Descrição",
  'Facão;4;Corte;0;1;Pequena;Acrobacia;0;Não;"Largo, pesado; “de mato”"',
  "Lança élfica;6;Perfuração;2;2;Grande;Desvio;12,5;Sim;Leve",
  "Maça d'água;5;Concussão;1;1;Média;;0;Não;",
];
const text = BRAZILIAN.join("\r\n");
const tabbed = text.replace(/;(?! )/g, "\t");
const under = (header) => [header, ...BRAZILIAN.slice(1)].join("\n");

test("the clean file is read as it is written", async () => {
  const rows = await read(CLEAN);
  expect(rows.map(({ name }) => name)).toEqual(["Facão", "Lança élfica", "Maça d'água"]);
  expect(rows[0].description).toBe("Largo, pesado; “de mato”");
  expect(rows[1]).toEqual({
    ...{ name: "Lança élfica", damage: 6, type: "piercing", potencia: 2, hands: 2, size: "large" },
    ...{ skill: "desvio", range: 12.5, thrown: true, description: "Leve" },
  });
});

test.each(
  Object.entries({
    "semicolons and decimal commas": text,
    "tabs, as pasted": tabbed,
    "a sep= line": `sep=;\r\n${text}`,
    "a BOM": `\ufeff${text}`,
    "UTF-16": Buffer.from(`\ufeff${tabbed}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${tabbed}`, "utf16le").swap16(),
    "decomposed accents": text.normalize("NFD"),
    "a Mac's line ends": BRAZILIAN.join("\r"),
    "mixed line ends": text.replace("\r\n", "\n"),
    "title rows": `Armas, do livro, cap. 3;;;\nArma\n\n${text}`,
    "empty rows": `;;;\n${BRAZILIAN.join("\n;;;;\n\n")}\n ; ;\n`,
    "empty columns": BRAZILIAN.map((line) => `;${line.replace(";", ";;")};;`).join("\n"),
    "a repeated header": BRAZILIAN.toSpliced(2, 0, BRAZILIAN[0]).join("\n"),
    "capitals without accents": under(
      "NOME;DANO;TIPO DE DANO;POTENCIA;MAOS;TAMANHO;PERICIA;ALCANCE;DE ARREMESSO;DESCRICAO",
    ),
    "other headers": under("Arma; damage ;tipo;Potency;hands;size;skill;range;arremesso;Notas"),
    "full-width brackets": text.replace("(cm)", "（cm）"),
    "other values": text.replace("Corte", "CORTANTE").replace("Perfuração", "perfuracao").replace("Média", "médio"),
    "Excel's booleans": text.replaceAll("Não", "FALSO").replace("Sim", "VERDADEIRO"),
    "ticks and blanks": text.replaceAll("Não", "").replace("Sim", "x"),
    "dashes for none": text.replaceAll(";0;", ";—;"),
    "formatted numbers": text.replace("12,5", "12,50 cm").replace(";6;", ";+6,00;"),
    "a skill's English name": text.replace("Desvio", context.spellings("ULTENOR.Name.desvio")[1].toUpperCase()),
  }),
)("%s give the same weapons", async (_form, content) => {
  expect(await read(content)).toEqual(await read(CLEAN));
});

// Some releases of Node decode it as Latin-1, so its curly quotes and dashes are left to the browser's test.
test("Windows-1252 gives the same weapons", async () => {
  const plain = (file) => file.replace(/[“”]/g, "");
  expect(await read(Buffer.from(plain(text), "latin1"))).toEqual(await read(plain(CLEAN)));
});

test("a comma-separated file may quote its decimal commas, as Sheets does", async () => {
  expect(await read(CLEAN.replace("12.5", '"12,5"'))).toEqual(await read(CLEAN));
});

test("a creature lists items by name, with ranks, and a dash is an attribute that it lacks", async () => {
  const [ogre, skeleton] = await read(sample("criaturas"), "creature");
  expect(ogre).toMatchObject({
    ...{ size: "grande", "attributes.forca": 9, "absent.intelecto": false, taxa: 7.5 },
    weapon: [{ name: "Machado" }, { name: "Adaga" }],
    skill: [
      { name: "Desvio", amount: 2 },
      { name: "Acrobacia", amount: 3 },
    ],
  });
  expect(skeleton).toMatchObject({ "absent.intelecto": true, armour: [] });
});

test.each([
  ["Weapons", "espada, a velha, Espada -1,Espada +1 x2", ["Espada, a velha", "Espada -1", "Espada +1 2"]],
  ["Weapons", "Adaga (2), Adaga 2, adaga +2, Adaga+2", ["Adaga 2", "Adaga 2", "Adaga +2", "Adaga +2"]],
  ["Skills", "Desvio 2,Acrobacia: verde", ["Desvio 2", "Acrobacia 1"]],
  ["Gear", "arrows (20)\n", ["Flechas 20"]],
])("%s: %j", async (header, cell, wanted) => {
  const [row] = await read(`Name;${header}\nOgro;"${cell}"`, "creature");
  const list = Object.values(row)[1];
  expect(list.map(({ name, amount }) => [name, amount ?? []].flat().join(" "))).toEqual(wanted);
});

test("one RD covers every location that has none of its own", async () => {
  const [row] = await read("Armadura;RD;Cabeça;Torso\nCota;3;-;", "armour");
  expect(row).toMatchObject({ "locations.head.rd": 0, "locations.torso.rd": 3, "locations.leftLeg.rd": 3 });
  expect(row).not.toHaveProperty("rd");
});

test.each([
  [
    "creature",
    "Nome;Força;Intelecto;Vigor;Armas;Armaduras;Notas\nLobo;7;-;;;-;",
    ["attributes.intelecto", "secondaries.vigor", "weapon", "notes"],
  ],
  ["creature", "Nome;Força;Vigor\nLobo;;3", ["absent.forca", "attributes.forca"]],
  ["armour", "Nome;RD;Cabeça\nCota;3;", []],
])("a %s's row tells which of its values are only defaults (%#)", (kind, content, unsaid) => {
  expect(readSheet(content, kind, context).rows[0].unsaid).toEqual(unsaid);
});

test.each([
  [CLEAN, "weapon"],
  [sample("criaturas"), "creature"],
  ["Nome;RD\nCota;3", "armour"],
  ["Nome\nNadar", "skill"],
])("the header tells the kind (%#)", (content, kind) => {
  expect(guessKind(content, "skill", context.spellings)).toBe(kind);
});

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseFlags } from "../../../tools/start/flags.ts";
import { folder, nextMessage, sit, start } from "./serving.ts";

describe("the saved world", () => {
  it("comes back on the next start, until a reset that does start", async () => {
    const file = join(folder, "saves/world.json");
    const first = await start({ file });
    const { socket } = await sit(first, "gm");
    const data = [{ _id: "demoScene0000000", name: "Renamed" }];
    const operation = { action: "update", documentName: "Scene", parentUuid: null, data, options: {} };
    socket.send(JSON.stringify({ type: "write", requestId: 1, operation }));
    await nextMessage(socket);
    expect(await readdir(join(folder, "saves"))).toEqual(["world.json"]);

    const port = Number(new URL(first.url).port);
    await expect(start({ file, port, reset: true })).rejects.toMatchObject({ code: "EADDRINUSE" });
    expect((await start({ file })).world.scenes[0].name).toBe("Renamed");
    await start({ file, reset: true });
    expect((await start({ file })).world.scenes[0].name).toBe("Demo");
  });

  it("is left alone when it cannot be read", async () => {
    const file = join(folder, "world.json");
    await writeFile(file, '{"users": [');
    await expect(start({ file })).rejects.toThrow("--reset");
    expect(await readFile(file, "utf8")).toBe('{"users": [');
  });
});

describe("npm start's flags", () => {
  it("are read", () => {
    const flags = parseFlags(["--generation", "13", "--port=0", "--reset", "--no-open"]);
    expect(flags).toEqual({ generation: 13, port: 0, reset: true, open: false, help: false });
  });

  it.each([
    ["--generation=12", "13 or 14"],
    ["--port=70000", "0 to 65535"],
    ["--port=abc", '"abc"'],
    ["--colour", "--colour"],
  ])("refuse %s", (flag, reason) => {
    expect(() => parseFlags([flag])).toThrow(reason);
  });
});

// The order of calls to the back end.

import { expect, test, vi } from "vitest";
import { FakeBackend } from "../testing/fakeBackend";
import { Client } from "./client";
import type { InputEvent } from "./generated";

const key = (code: string): InputEvent => ({ type: "key", code, down: true });

test("calls wait for a slow one, and the input among them is merged without passing a request", async () => {
  const backend = new FakeBackend();
  const calls: unknown[] = [];
  let finishSlowCall: () => void = () => undefined;
  const slowCall = new Promise<void>((resolve) => (finishSlowCall = resolve));
  backend.input = backend.request = (call: unknown) => {
    calls.push(structuredClone(call));
    return slowCall;
  };
  const client = new Client(backend);

  client.input([key("KeyW")]);
  await expect.poll(() => calls).toHaveLength(1);
  client.input([key("KeyA")]);
  client.input([key("KeyS")]);
  client.request({ type: "leave" });
  client.input([key("KeyD")]);
  await new Promise((resolve) => setTimeout(resolve));
  expect(calls).toHaveLength(1);

  finishSlowCall();
  await expect.poll(() => calls).toEqual([[key("KeyW")], [key("KeyA"), key("KeyS")], { type: "leave" }, [key("KeyD")]]);
});

test("a failed call is logged, and does not hold up the next", async () => {
  const backend = new FakeBackend();
  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  vi.spyOn(backend, "request").mockRejectedValueOnce(new Error("refused"));
  const client = new Client(backend);

  client.request({ type: "leave" });
  client.input([key("KeyW")]);
  await expect.poll(() => backend.events).toEqual([key("KeyW")]);
  expect(log).toHaveBeenCalledOnce();
});

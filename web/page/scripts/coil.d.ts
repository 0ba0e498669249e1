// What wasm-bindgen makes of src/platform/page/mod.rs, for the type checker.

export default function init(options: { module_or_path: Promise<WebAssembly.Module> }): Promise<unknown>;
export function wake(): void;
export function openText(text: string): void;
export function sizeLimit(name: string): number;
export function addFile(name: string, contents?: Uint8Array): void;
export function openFiles(): void;
export function showNotice(id: string, detail?: string): void;
export function pauseRun(): void;
export function goBack(): void;
export function quit(): void;
export function noteFullscreen(on: boolean): void;
export function noteLayout(keys: string[], texts: string[]): void;
export function preferReducedMotion(prefers: boolean): void;
export function lastPosition(code: string): string;
export function typeText(text: string): void;
export function finishTyping(): void;

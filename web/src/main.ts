import { App } from "./app";

const app = new App();
setInterval(() => app.tick(), 200);
addEventListener("online", () => app.hurry());
document.addEventListener("visibilitychange", () => app.hurry());
document.addEventListener("keydown", (event) => app.key(event));

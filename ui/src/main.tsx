// Starts the page in the native app.

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Client } from "./api/client";
import { tauriBackend } from "./api/tauri";
import { App } from "./App";
import "./styles.css";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root");

createRoot(root).render(
  <StrictMode>
    <App client={new Client(tauriBackend)} languages={navigator.languages} />
  </StrictMode>,
);

// Gets an ID token from Google's own sign-in button. Nothing of Google's loads until the player asks.

const SCRIPT = "https://accounts.google.com/gsi/client";

function loadScript() {
  return new Promise((resolve, reject) => {
    if (window.google?.accounts) return resolve();
    const script = Object.assign(document.createElement("script"), { src: SCRIPT, onload: resolve });
    script.onerror = () => {
      script.remove();
      reject(new Error("Google's sign-in script did not load"));
    };
    document.head.append(script);
  });
}

function element(tag, style, text = "") {
  const made = Object.assign(document.createElement(tag), { textContent: text });
  Object.assign(made.style, style);
  return made;
}

let dialog = null;

// Resolves to the token, or to "" if the player closes the dialog.
export function token(clientId) {
  const box = element("dialog", {
    padding: "28px 36px",
    border: "1px solid #8892a6",
    background: "#0a0c12",
    color: "#e8ecf4",
    font: "18px/1.4 monospace",
    textAlign: "center",
  });
  const button = element("div", { display: "flex", justifyContent: "center", minHeight: "44px", margin: "20px" });
  const cancel = element("button", { font: "inherit", padding: "10px 28px", cursor: "pointer" }, "Cancel");
  cancel.onclick = close;
  box.append(element("div", {}, "Keep your scores under one account, on every device."), button, cancel);
  document.body.append(box);
  box.showModal();
  dialog = box;

  return new Promise((resolve, reject) => {
    box.onclose = () => {
      box.remove();
      document.getElementById("canvas").focus();
      resolve(box.returnValue);
    };
    loadScript()
      .then(() => {
        google.accounts.id.initialize({ client_id: clientId, callback: (reply) => box.close(reply.credential) });
        google.accounts.id.renderButton(button, { theme: "filled_black", size: "large" });
      })
      .catch((error) => {
        reject(error);
        box.close();
      });
  });
}

export function close() {
  dialog?.close();
}

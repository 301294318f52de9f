"""Which Firebase project to talk to. With no API key there is none, and the game stays local."""

from collections.abc import Mapping
from typing import NamedTuple

PROJECT = "singularitythegame"
VARIABLES = {
    "apiKey": "SINGULARITY_FIREBASE_API_KEY",
    "projectId": "SINGULARITY_FIREBASE_PROJECT_ID",
    "googleClientId": "SINGULARITY_GOOGLE_CLIENT_ID",
    "authOrigin": "SINGULARITY_FIREBASE_AUTH_ORIGIN",
    "firestoreOrigin": "SINGULARITY_FIREBASE_FIRESTORE_ORIGIN",
}


class Config(NamedTuple):
    api_key: str
    project: str
    google_client_id: str  # empty: no Google link is offered
    auth_origin: str  # an emulator's, like http://127.0.0.1:9099; empty for Google's own
    firestore_origin: str

    @classmethod
    def of(cls, settings: Mapping[str, str]) -> "Config":
        return cls(
            api_key=settings.get("apiKey", ""),
            project=settings.get("projectId", ""),
            google_client_id=settings.get("googleClientId", ""),
            auth_origin=settings.get("authOrigin", ""),
            firestore_origin=settings.get("firestoreOrigin", ""),
        )

    def auth_url(self, host: str, path: str) -> str:
        """The emulator stands in for two hosts, so it takes the host as a folder."""
        root = f"{self.auth_origin}/{host}" if self.auth_origin else f"https://{host}"
        return f"{root}/v1/{path}"

    def firestore_url(self, path: str) -> str:
        return f"{self.firestore_origin or 'https://firestore.googleapis.com'}/v1/{path}"


def settings_from(environment: Mapping[str, str]) -> dict[str, str] | None:
    """What a build hands to the page, and `Config.of` reads."""
    given = {key: value for key, name in VARIABLES.items() if (value := environment.get(name, "").strip())}
    return {"projectId": PROJECT, **given} if "apiKey" in given else None

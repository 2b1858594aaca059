"""What `link-night check` tells an organiser about a config."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.kiosk.config import FILES, Config, read_config
from game.kiosk.config import SHORT_IDLE_S as SHORT_IDLE_S


@dataclass(frozen=True)
class ConfigReport:
    config: Config
    warnings: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        """The PIN and the Wi-Fi's password are left out, since this may be shown or logged."""
        config = self.config
        return {
            "title": config.title,
            "logo": config.logo is not None,
            "games": list(config.games),
            **{key: config.files.get(key) for key in FILES},
            "idle_seconds": config.idle_seconds,
            "volume": config.volume,
            "bot_strength": config.bot_strength,
            "language": config.language or None,
            "has_pin": bool(config.pin),
            "phones": config.phones,
            "phones_at": config.phones_at and str(config.phones_at),
            "wifi_name": config.wifi_name,
            "has_wifi_password": bool(config.wifi_password),
            "house_rules": dict(sorted(config.house.items())),
        }

    def summary(self) -> str:
        config = self.config
        rules = (f"{key} = {'no limit' if v is None else v}" for key, v in config.house.items())
        lines = [
            f"{config.title or 'Link Night'}: a kiosk’s config, ready to run.",
            f"Games: {', '.join(config.games)}. Volume {config.volume}%.",
            f"Back to the attract cycle after {config.idle_seconds:g} s with no press.",
            *(f"{key.title()}: {file}" for key, file in config.files.items()),
            *([f"Language: {config.language}."] if config.language else []),
            *([f"House rules: {', '.join(rules)}."] if config.house else []),
            *([f"Phones can join, at {config.phones_at or 'any address'}."] * config.phones),
            *([f"Wi-Fi: {config.wifi_name}."] if config.wifi_name else []),
            *([] if config.pin else ["No PIN is set: the kiosk will make one and print it."]),
        ]
        return "\n".join([*lines, *(f"Warning: {warning}" for warning in self.warnings)])


def check_config(file: Path, data_folder: Path) -> ConfigReport:
    """Raises UserError for a config that a kiosk would refuse."""
    config = read_config(file, data_folder)
    return ConfigReport(config, config.warnings)

"""The keys that switch overlays and change the tuning during play."""

from game.collision.constants import PRESETS, preset_name
from game.ui.kit.app import App

NUDGE = 0.01
_OVERLAYS = {"rays": "rays", "all rays": "all_rays", "bearings": "bearings", "sight": "sight"}
_NUDGES = {
    "less margin": ("margin", -NUDGE),
    "more margin": ("margin", NUDGE),
    "less offset": ("offset", -NUDGE),
    "more offset": ("offset", NUDGE),
}


def press(app: App, action: str, repeat: bool) -> None:
    tuning = app.tuning.tuning
    if action in _NUDGES:
        name, by = _NUDGES[action]
        value = round(getattr(tuning, name) + by, 6) + 0.0
        try:
            app.tuning.change({name: value})
        except ValueError as error:
            app.toasts.say(str(error), bad=True)
        else:
            if not (app.settings.rays or app.settings.all_rays):  # the panel would show it
                app.toasts.say(f"{name} = {value:g}")
    elif repeat:
        return
    elif action in _OVERLAYS:
        setting = _OVERLAYS[action]
        setattr(app.settings, setting, not getattr(app.settings, setting))
        app.saves.settings.save()
    elif action == "default tuning":
        app.tuning.change(PRESETS["classic"])
    elif action == "next preset":
        names = list(PRESETS)
        now = names.index(preset_name(tuning) or "classic")
        app.tuning.change(PRESETS[names[(now + 1) % len(names)]])

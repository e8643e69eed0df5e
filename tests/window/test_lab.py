import tomllib

from tests.support import ROOT

CHART = "__import__('importlib').import_module('game.ui.screens.lab.chart')"
MEASURED = f"{CHART}.measured(scene.bench.panel.tuning).embed"


def test_a_slider_changes_the_measurement_and_save_keeps_the_comments(desktop, home):
    original = (ROOT / "tests" / "samples" / "v1" / "tuning.toml").read_text() + "# My own note.\n"
    (home / "tuning.toml").write_text(original)
    desktop.run("lab")
    assert desktop.ask(MEASURED) == 0.0491

    desktop.drag((90, 280), (120, 280), (156, 282))
    embed = desktop.ask(MEASURED)
    assert embed > 0.15
    desktop.drag((210, 409))

    saved = (home / "tuning.toml").read_text()
    assert tomllib.loads(saved)["margin"] == embed
    comments = [line for line in original.splitlines() if line.startswith("#")]
    assert [line for line in saved.splitlines() if line.startswith("#")] == comments


def test_a_value_can_be_typed_in_a_window_of_another_size(desktop):
    desktop.run("lab")
    desktop.xdotool("windowsize", desktop.window, 1600, 900)
    desktop.until("app.window.surface.get_size() == (1600, 900)")
    desktop.drag((312, 178))
    desktop.xdotool("type", "0.05")
    desktop.key("Return")
    assert desktop.until("scene.bench.panel.tuning.step == 0.05")

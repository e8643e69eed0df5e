import tomllib

from tests.support import ROOT

TUNING = "scene.bench.model.setup.tuning"


def test_a_slider_changes_the_run_and_save_keeps_the_comments(desktop, home):
    original = (ROOT / "tests" / "samples" / "v1" / "tuning.toml").read_text() + "# My own note.\n"
    (home / "tuning.toml").write_text(original)
    desktop.run("lab")
    assert desktop.ask("scene.bench.model.run.depth") < 0.05

    x, y, _, _ = desktop.ask("scene.bench.rule_page.slider_place('margin')")
    desktop.drag((x + 70, y + 7), (x + 120, y + 7), (x + 200, y + 9))
    assert desktop.ask("scene.bench.model.run.depth") > 0.15
    desktop.drag((98, 667))

    saved = (home / "tuning.toml").read_text()
    assert tomllib.loads(saved)["margin"] == desktop.ask(f"{TUNING}.margin")
    comments = [line for line in original.splitlines() if line.startswith("#")]
    assert [line for line in saved.splitlines() if line.startswith("#")] == comments


def test_a_value_can_be_typed_in_a_window_of_another_size(desktop):
    desktop.run("lab")
    desktop.xdotool("windowsize", desktop.window, 1600, 900)
    desktop.until("app.window.surface.get_size() == (1600, 900)")
    x, y, _, _ = desktop.ask("scene.bench.rule_page.field_place('step')")
    desktop.drag((round(x * 1.25) + 30, round(y * 1.25) + 15))
    desktop.xdotool("type", "0.05")
    desktop.key("Return")
    assert desktop.until(f"{TUNING}.step == 0.05")

def test_real_keys_start_a_game_drive_and_fire(desktop):
    desktop.run()
    desktop.key("Return")
    start = desktop.until("world.tanks[0].position")
    desktop.xdotool("keydown", "Up")
    desktop.until(f"world.tanks[0].position.y < {start[1] - 2}")
    desktop.xdotool("keyup", "Up", "key", "a")
    desktop.until("world.tanks[0].facing == (-1, 0)")
    desktop.key("space")
    assert desktop.until("world.tanks[0].reloaded_at") > 0


def test_real_keys_take_the_hard_bend_in_a_resized_window(desktop, home):
    level = home / "bend.txt"
    level.write_text("1" + "." * 25 + "@\n" + ("@" * 25 + ".@\n") * 2)
    desktop.run("play", level)
    desktop.xdotool("windowsize", desktop.window, 900, 700, "keydown", "d")
    desktop.until("world.tanks[0].blocked")
    desktop.xdotool("keydown", "s")
    desktop.until("world.tanks[0].position.y > 2.3")
    assert desktop.ask("world.worst_clip") <= 0.1
    assert desktop.ask("app.canvas.origin") == [0, 97]


def test_from_the_title_to_the_tally_then_quit_and_continue(desktop, home):
    (home / "levels").mkdir()
    (home / "levels" / "01.txt").write_text("enemies: 2 fast\nE\n~\n.\n1")
    desktop.run()
    desktop.key("Return")
    desktop.xdotool("keydown", "space")
    desktop.until("screen == 'TallyScreen' and scene.age > 30")
    desktop.xdotool("keyup", "space")
    desktop.key("Escape", "Escape")
    desktop.xdotool("key", "Return")
    assert desktop.process.wait(timeout=30) == 0

    desktop.run()
    desktop.key("Return")
    assert desktop.until("world.level.name") == "Back Alleys"
    assert desktop.ask("world.score") == 2 * 200 + 250  # two fast tanks, and one's pickup

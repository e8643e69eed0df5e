def test_draw_with_the_mouse_undo_save_and_play_the_result(desktop, home):
    path = home / "new.txt"
    desktop.run("edit", path)

    def tile(x, y):
        return desktop.ask(f"scene.view.camera.pixel(({x + 0.5}, {y + 0.5}))")

    desktop.drag(tile(2, 9), tile(6, 9))
    desktop.key("2")
    desktop.drag(tile(2, 5), tile(6, 5))
    desktop.key("ctrl+z", "ctrl+s")
    desktop.until("not scene.document.unsaved")
    rows = path.read_text().splitlines()[-13:]
    assert (rows[5], rows[9]) == (".............", "..#####......")

    desktop.key("t")
    desktop.xdotool("keydown", "Up")
    desktop.until("world.tanks[0].blocked")
    assert 10.4 < desktop.ask("world.tanks[0].position.y") < 10.7
    desktop.key("Escape")
    desktop.until("screen == 'EditScreen'")

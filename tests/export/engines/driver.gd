# Plays trial.txt (see tests/export/trials.py) in Godot 3, with the script tank.gd.
extends SceneTree

const MOVES_A_FRAME = 6

var lines = []
var tanks = []


func _initialize():
	var file = File.new()
	file.open("res://trial.txt", File.READ)
	lines = Array(file.get_as_text().split("\n", false))
	lines.invert()
	while lines.back().split(" ")[0] in ["wall", "trigger", "tank"]:
		add(lines.pop_back())


func add(line):
	var verb = line.split(" ")[0]
	var n = line.trim_prefix(verb).split_floats(" ", false)
	var half = Vector2(n[2], n[3]) / 2
	var body = {"wall": StaticBody2D, "trigger": Area2D, "tank": KinematicBody2D}[verb].new()
	var child = CollisionShape2D.new()
	if verb == "wall" and lines.size() % 2:  # as a TileMap has them
		child.shape = ConvexPolygonShape2D.new()
		child.shape.points = [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]
	else:
		child.shape = RectangleShape2D.new()
		child.shape.extents = half
	child.position = Vector2(0, 0.25)
	body.position = Vector2(n[0], n[1]) - child.position
	body.add_child(child)
	if verb == "tank":
		body.set_script(load("res://tank.gd"))
		tanks.append(body)
	if verb == "trigger":
		body.connect("body_entered", self, "entered")
	root.add_child(body)


func entered(body):
	if body in tanks:
		print("entered")


func _iteration(_seconds):
	for _i in range(min(MOVES_A_FRAME, lines.size())):
		var line = lines.pop_back()
		var verb = line.split(" ")[0]
		var n = line.trim_prefix(verb).split_floats(" ", false)
		if verb == "move":
			var tank = tanks[int(n[0])]
			var moved = tank.move(Vector2(n[1], n[2]))
			var center = tank.get_child(0).global_position
			print("= %.7f %.7f %.7f %.7f" % [center.x, center.y, moved.x, moved.y])
		else:
			var facing = Vector2(n[2], n[3])
			print("= ", tanks[0].bearing(Vector2(n[0], n[1]), facing, Vector2(n[4], n[5]), n[6]))
	if lines.empty():
		quit()

package series

import "testing"

func TestALogReachesBackToTheStartInBoundedRoom(t *testing.T) {
	const steps, remembered = 50_000, 10
	var log Log
	for step := range steps + 1 {
		log.Add(step, Point{Turn: step}, max(0, step-remembered))
	}
	points := log.Until(steps)
	if len(points) > 4*keptPoints || points[0].Turn != 0 || points[len(points)-1].Turn != steps {
		t.Fatalf("%d points, from turn %d to %d", len(points), points[0].Turn, points[len(points)-1].Turn)
	}
	for i := 1; i < len(points); i++ {
		gap := points[i].Turn - points[i-1].Turn
		isRecent := points[i].Turn > steps-keptPoints
		if gap < 1 || gap > 3*steps/keptPoints || isRecent && gap != 1 {
			t.Fatalf("turn %d follows turn %d", points[i].Turn, points[i-1].Turn)
		}
	}
}

func TestANewStepReplacesTheUndoneOnes(t *testing.T) {
	var log Log
	for step := range 5 {
		log.Add(step, Point{Turn: step}, 0)
	}
	if undone := log.Until(2); len(undone) != 3 {
		t.Error(undone)
	}
	log.Add(3, Point{Turn: 30}, 0)
	if points := log.Until(4); len(points) != 4 || points[3].Turn != 30 {
		t.Error(points)
	}
}

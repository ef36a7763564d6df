package league

import "math"

const (
	meanRating = 1500
	eloPerUnit = 400 / math.Ln10 // a unit of strength multiplies the odds by e
	z95        = 1.959964        // standard deviations that hold 95%

	// priorVariance is how strengths are taken to vary before any game: by 400 Elo.
	// It keeps the rating of a bot that wins or loses everything finite.
	priorVariance = math.Ln10 * math.Ln10
)

// ratings is a Bradley–Terry model of the bots: the odds that one beats another
// are e to the difference of their strengths, whose mean is 0.
type ratings struct {
	strength   []float64
	covariance [][]float64
}

// rate finds the likeliest strengths by Newton's method. The rows are by bot.
func rate(rows []Row, seats int) ratings {
	const mostSteps, longestStep, settled = 100, 1.0, 1e-9
	r := ratings{strength: make([]float64, len(rows))}
	for range mostSteps {
		slope, information := r.derivatives(rows, seats)
		r.covariance = invert(information)
		step, length := make([]float64, len(rows)), 0.0
		for a := range step {
			for b, c := range r.covariance[a] {
				step[a] += c * slope[b]
			}
			length = max(length, math.Abs(step[a]))
		}
		if length < settled {
			break
		}
		for a := range step {
			r.strength[a] += step[a] * min(1, longestStep/length)
		}
	}
	return r
}

// derivatives returns the gradient of the log posterior, and minus its Hessian.
func (r ratings) derivatives(rows []Row, seats int) (slope []float64, information [][]float64) {
	// The duels within one game are not independent. At this weight, they vary as
	// much as the places of equal bots do.
	weight := 3 / float64(seats+1)
	for a, row := range rows {
		slope = append(slope, -r.strength[a]/priorVariance)
		information = append(information, make([]float64, len(rows)))
		information[a][a] = 1 / priorVariance
		for b, record := range row.Against {
			won, lost := weight*record.Points(), weight*rows[b].Against[a].Points()
			chance := 1 / (1 + math.Exp(r.strength[b]-r.strength[a]))
			variance := (won + lost) * chance * (1 - chance)
			slope[a] += won - (won+lost)*chance
			information[a][a] += variance
			information[a][b] -= variance
		}
	}
	return slope, information
}

// invert inverts a positive definite matrix in place, by Gauss–Jordan elimination.
func invert(m [][]float64) [][]float64 {
	for k, pivotRow := range m {
		pivot := pivotRow[k]
		pivotRow[k] = 1
		for j := range pivotRow {
			pivotRow[j] /= pivot
		}
		for i, row := range m {
			if i == k {
				continue
			}
			factor := row[k]
			row[k] = 0
			for j := range row {
				row[j] -= factor * pivotRow[j]
			}
		}
	}
	return m
}

// elo returns a bot's rating and its margin. Ratings are measured from the
// league's mean, so the doubt about that mean is left out.
func (r ratings) elo(bot int) (rating, margin float64) {
	variance := r.covariance[bot][bot] - priorVariance/float64(len(r.strength))
	return meanRating + eloPerUnit*r.strength[bot], eloPerUnit * z95 * math.Sqrt(variance)
}

// apart reports whether the 95% interval of the difference between two bots
// leaves out 0.
func (r ratings) apart(a, b int) bool {
	variance := r.covariance[a][a] + r.covariance[b][b] - 2*r.covariance[a][b]
	return math.Abs(r.strength[a]-r.strength[b]) > z95*math.Sqrt(variance)
}

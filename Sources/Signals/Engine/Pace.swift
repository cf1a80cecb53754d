/// How an operator turns its subscriber's demand into demand on one of its upstreams.
@usableFromInline enum Pace {
    /// This many upstream values for each one that is asked for.
    case multiple(Int)
    /// A fixed request, made when the subscriber first asks for anything.
    case opening(Subscribers.Demand)
    /// One value at a time, unless demand is unlimited. For upstreams that share a subscriber.
    case sharing

    @inlinable static var matching: Pace { .multiple(1) }
    @inlinable static var unlimited: Pace { .opening(.unlimited) }

    var followsEveryRequest: Bool {
        if case .multiple = self { true } else { false }
    }

    func upstreamDemand(for demand: Subscribers.Demand, isOpening: Bool) -> Subscribers.Demand {
        switch self {
        case .multiple(let factor): demand * factor
        case .opening(let fixed): isOpening ? fixed : .none
        case .sharing: demand == .unlimited ? .unlimited : isOpening ? .max(1) : .none
        }
    }
}

extension Subscribers {
    /// How a stream ended.
    @frozen public enum Completion<Failure: Error>: Sendable {
        /// The publisher sent all of its values.
        case finished
        /// The publisher stopped because of an error.
        case failure(Failure)
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}
extension Subscribers.Completion: Encodable where Failure: Encodable {}
extension Subscribers.Completion: Decodable where Failure: Decodable {}

extension Subscribers.Completion {
    @inlinable func mapError<NewFailure>(_ transform: (Failure) -> NewFailure)
        -> Subscribers.Completion<NewFailure>
    {
        switch self {
        case .finished: .finished
        case .failure(let error): .failure(transform(error))
        }
    }
}
